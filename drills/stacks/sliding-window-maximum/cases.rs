use crate::kit::prelude::*;

const LEN: usize = 100_000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(1..=LEN, -MOST..=MOST);
        let k = draw.window_width(nums.len());
        (nums, k)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a long fall under a wide window", [3000, LEN], |len| {
                let nums: Vec<i32> = (0..len as i32).map(|i| MOST - i / 5).collect();
                (nums, len / 2)
            })
            .exposes("window-searched-afresh"),
            Large::new("random values", (rng.ints(LEN / 2, -MOST..=MOST), 100)),
        ]
    }

    fn valid((nums, k): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("k", k, 1..=nums.len() as i32)
    }

    fn brute((nums, k): Self::Args) -> Option<Vec<i32>> {
        nums.windows(k as usize)
            .map(|window| window.iter().copied().max())
            .collect()
    }
}
