use crate::kit::prelude::*;

const LONGEST: usize = 30_000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=LONGEST, -MOST..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let rising = |len: usize| (rng.ints(len, -MOST / 2..=MOST),);
        vec![
            Large::growing("a long list with long runs", [1000, LONGEST], rising)
                .exposes("every-start-tried"),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)
    }

    fn brute((nums,): Self::Args) -> Option<Vec<i32>> {
        let best = |last: usize| {
            let sums = nums[..=last].iter().rev().scan(0, |sum, num| {
                *sum += num;
                Some(*sum)
            });
            sums.max()
        };
        (0..nums.len()).map(best).collect()
    }
}
