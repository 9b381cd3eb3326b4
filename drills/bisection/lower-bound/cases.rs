use crate::kit::prelude::*;

const LEN: usize = 100_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ascending_ints(0..=LEN, -MOST..=MOST);
        let target = draw.search_target(&nums, -MOST..=MOST);
        (nums, target)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let steps: Vec<usize> = (0..LEN).map(|i| i / 1000).collect();
        vec![Large::new("long runs of equal values", (steps, 77))]
    }

    fn valid((nums, target): Self::Args) -> Validity {
        within("the number of values", nums.len(), 0..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("target", target, -MOST..=MOST)?;
        require(nums.is_sorted(), "the values are sorted")
    }

    fn brute((nums, target): Self::Args) -> Option<i32> {
        Some(nums.iter().filter(|&&value| value < target).count() as i32)
    }
}
