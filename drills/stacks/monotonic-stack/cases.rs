use crate::kit::prelude::*;

const LEN: usize = 100_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(0..=LEN, -MOST..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("the least value, then a long fall", [3000, LEN], |len| {
                let mut nums: Vec<usize> = (0..len).rev().collect();
                nums.rotate_right(1);
                (nums,)
            })
            .exposes("scans-back"),
            Large::new("random values", (rng.ints(LEN / 4, -MOST..=MOST),)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 0..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)
    }

    fn brute((nums,): Self::Args) -> Option<Vec<i32>> {
        let nearest = |i: usize| nums[..i].iter().rposition(|&value| value < nums[i]);
        Some(
            (0..nums.len())
                .map(|i| nearest(i).map_or(-1, |j| j as i32))
                .collect(),
        )
    }
}
