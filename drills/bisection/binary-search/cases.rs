use crate::kit::prelude::*;

const LEN: usize = 10_000;
const MOST: i32 = 9999;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mut nums = draw.distinct(1..=LEN, -MOST..=MOST);
        nums.sort_unstable();
        let target = draw.search_target(&nums, -MOST..=MOST);
        (nums, target)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let odd: Vec<i32> = (-MOST..=MOST).step_by(2).collect();
        vec![
            Large::new("the last of many", (&odd, MOST)),
            Large::new("missing among many", (&odd, 5000)),
        ]
    }

    fn valid((nums, target): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("target", target, -MOST..=MOST)?;
        require(
            nums.is_sorted_by(|a, b| a < b),
            "the values are distinct and ascending",
        )
    }

    fn brute((nums, target): Self::Args) -> Option<i32> {
        Some(
            nums.iter()
                .position(|&value| value == target)
                .map_or(-1, |at| at as i32),
        )
    }
}
