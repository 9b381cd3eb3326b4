use crate::kit::prelude::*;

const LEN: usize = 5000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.rotated_ints(1..=LEN, -MOST..=MOST);
        let target = draw.search_target(&nums, -MOST..=MOST);
        (nums, target)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let nums = rng.rotated_ints(LEN, -MOST..=MOST - 1, 1234);
        vec![
            Large::new("in the second stretch", (&nums, nums[LEN - 7])),
            Large::new("above all of many", (&nums, MOST)),
        ]
    }

    fn valid((nums, target): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("target", target, -MOST..=MOST)?;
        ascending_then_rotated(&nums)
    }

    fn brute((nums, target): Self::Args) -> Option<i32> {
        Some(
            nums.iter()
                .position(|&value| value == target)
                .map_or(-1, |at| at as i32),
        )
    }
}
