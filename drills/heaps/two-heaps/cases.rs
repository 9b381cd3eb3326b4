use crate::kit::prelude::*;

const MOST: usize = 30_000;
const BOUND: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=MOST, -BOUND..=BOUND),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("random values", [1000, MOST], |len| {
                (rng.ints(len, -BOUND..=BOUND),)
            })
            .exposes("sorts-each-prefix"),
            Large::new("falling values", (Vec::from_iter((0..MOST).rev()),)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=MOST)?;
        all_within("a value", &nums, -BOUND..=BOUND)
    }

    fn brute((mut nums,): Self::Args) -> Option<Self::Answer> {
        let count = nums.len();
        let median = |last: usize| {
            nums[..=last].sort_unstable();
            nums[last / 2]
        };
        Some((0..count).map(median).collect())
    }
}
