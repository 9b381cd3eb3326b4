use crate::kit::prelude::*;

const LONGEST: usize = 10;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<Vec<i32>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.distinct(1..=6, -10..=10),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("eight values", (rng.distinct(8, -10..=10),)),
            Large::new("the most values", (rng.distinct(LONGEST, -10..=10),)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -10..=10)?;
        all_distinct("the values", nums)
    }

    /// Each value splits every subset so far into one with it and one without.
    fn brute((nums,): Self::Args) -> Option<Self::Answer> {
        Some(nums.iter().fold(vec![Vec::new()], |subsets, &num| {
            let split = |subset: Vec<i32>| [[&[num], &subset[..]].concat(), subset];
            subsets.into_iter().flat_map(split).collect()
        }))
    }
}
