use crate::kit::prelude::*;

const LEN: usize = 100_000;
const MOST: i32 = 10_000;
const LIMIT: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(0..=LEN, 1..=MOST);
        let limit = draw.int_like(0..=LIMIT, |rng| {
            if rng.chance(0.1) {
                return rng.boundary_int(0..=LIMIT);
            }
            let (a, b) = (rng.below(nums.len() + 1), rng.below(nums.len() + 1));
            nums[a.min(b)..a.max(b)].iter().sum::<i32>() + rng.pick(&[-1, 0, 0, 1])
        });
        (nums, limit)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("half of the list fits", [3000, LEN], |len| {
                (rng.ints(len, 1..=99), len * 25)
            })
            .exposes("every-start-tried"),
            Large::new("the greatest sum just fits", (vec![MOST; LEN], LIMIT)),
            Large::new(
                "the greatest sum just fails to fit",
                (vec![MOST; LEN], LIMIT - 1),
            ),
        ]
    }

    fn valid((nums, limit): Self::Args) -> Validity {
        within("the number of values", nums.len(), 0..=LEN)?;
        all_within("a value", &nums, 1..=MOST)?;
        within("limit", limit, 0..=LIMIT)
    }

    fn brute((nums, limit): Self::Args) -> Option<i32> {
        let fits = |&len: &usize| {
            nums.windows(len)
                .any(|run| run.iter().sum::<i32>() <= limit)
        };
        (nums.len() <= 100).then(|| (1..=nums.len()).rfind(fits).unwrap_or(0) as i32)
    }
}
