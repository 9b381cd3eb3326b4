use crate::kit::prelude::*;

const LONGEST: usize = 100_000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=LONGEST, -MOST..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mixed = |len: usize| (rng.ints(len, -MOST..=MOST),);
        vec![
            Large::growing("many gains and losses", [3000, LONGEST], mixed)
                .exposes("every-subarray-tried"),
            Large::new("the largest sum", (vec![MOST; LONGEST],)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)
    }

    fn brute((nums,): Self::Args) -> Option<i32> {
        let sums_from = |first: usize| {
            nums[first..].iter().scan(0, |sum, num| {
                *sum += num;
                Some(*sum)
            })
        };
        (0..nums.len()).flat_map(sums_from).max()
    }
}
