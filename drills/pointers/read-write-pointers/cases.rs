use crate::kit::prelude::*;

const LEN: usize = 100_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = (i32, Vec<i32>);

    fn generate(draw: &mut Draw) -> Self::Args {
        let unwanted = draw.int(-MOST..=MOST);
        (
            draw.ints_with_many(unwanted, 0..=LEN, -MOST..=MOST),
            unwanted,
        )
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a third of the values are unwanted", [3000, LEN], |len| {
                (rng.ints(len, 0..=2), 1)
            })
            .exposes("shifts-on-removal"),
        ]
    }

    fn valid((nums, unwanted): Self::Args) -> Validity {
        within("the number of values", nums.len(), 0..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("unwanted", unwanted, -MOST..=MOST)
    }

    fn brute((mut nums, unwanted): Self::Args) -> Option<Self::Answer> {
        nums.retain(|&value| value != unwanted);
        Some((nums.len() as i32, nums))
    }

    fn check(
        _: Self::Args,
        (count, packed): Self::Answer,
        (got, nums): Self::Answer,
    ) -> Option<Validity> {
        let in_front = nums.starts_with(&packed[..count as usize]);
        Some(
            require(got == count, "the count is that of the values kept").and(require(
                in_front,
                "the values kept are at the front, in order",
            )),
        )
    }
}
