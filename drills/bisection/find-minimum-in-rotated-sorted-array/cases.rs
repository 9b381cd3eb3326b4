use crate::kit::prelude::*;

const LEN: usize = 5000;
const MOST: i32 = 5000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.rotated_ints(1..=LEN, -MOST..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("rotated far", (rng.rotated_ints(LEN, -MOST..=MOST, 1234),)),
            Large::new(
                "the minimum is last",
                (rng.rotated_ints(LEN, -MOST..=MOST, 1),),
            ),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        ascending_then_rotated(&nums)
    }

    fn brute((nums,): Self::Args) -> Option<i32> {
        nums.into_iter().min()
    }
}
