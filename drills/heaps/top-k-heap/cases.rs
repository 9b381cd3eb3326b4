use crate::kit::prelude::*;

const MOST: usize = 50_000;
const BOUND: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, usize);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(1..=MOST, -BOUND..=BOUND);
        let k = draw.int(1..=nums.len() as i32);
        (nums, k as usize)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("half of the values", [1500, MOST], |len| {
                (rng.ints(len, -BOUND..=BOUND), len / 2)
            })
            .exposes("scans-the-held-values"),
            Large::new("rising values", (Vec::from_iter(0..MOST), 10)),
        ]
    }

    fn valid((nums, k): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=MOST)?;
        within("k", k, 1..=nums.len())?;
        all_within("a value", &nums, -BOUND..=BOUND)
    }

    fn brute((mut nums, k): Self::Args) -> Option<Self::Answer> {
        nums.sort_unstable();
        Some(nums.split_off(nums.len() - k))
    }
}
