use crate::kit::prelude::*;

const LONGEST: usize = 12;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(0..=7, -1000..=1000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![Large::new(
            "the most values",
            (rng.ints(LONGEST, -1000..=1000),),
        )]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 0..=LONGEST)?;
        all_within("a value", &nums, -1000..=1000)
    }

    /// Each value doubles the list: the sums without it, and then with it.
    fn brute((nums,): Self::Args) -> Option<Self::Answer> {
        Some(nums.iter().fold(vec![0], |without, num| {
            let with = without.iter().map(|sum| sum + num).collect();
            [without, with].concat()
        }))
    }
}
