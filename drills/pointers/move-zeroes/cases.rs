use crate::kit::prelude::*;

const LEN: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints_with_many(0, 1..=LEN, i32::MIN..=i32::MAX),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a third of the values are zero", [300, LEN], |len| {
                (rng.ints(len, -1..=1),)
            })
            .exposes("shifts-for-each-zero"),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=LEN)
    }

    fn brute((mut nums,): Self::Args) -> Option<Vec<i32>> {
        nums.sort_by_key(|&value| value == 0);
        Some(nums)
    }
}
