use crate::kit::prelude::*;

const LEN: usize = 100_000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(2..=LEN, 0..=MOST),)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a hill", [3000, LEN], |len| {
                let height = |i: usize| i.min(len - i) * 2 * MOST as usize / len;
                ((0..len).map(height).collect::<Vec<_>>(),)
            })
            .exposes("every-pair-tried"),
            Large::new("the most water", (vec![MOST; LEN],)),
        ]
    }

    fn valid((height,): Self::Args) -> Validity {
        within("the number of walls", height.len(), 2..=LEN)?;
        all_within("a height", &height, 0..=MOST)
    }

    fn brute((height,): Self::Args) -> Option<i32> {
        let pairs = (0..height.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        pairs
            .map(|(i, j)| height[i].min(height[j]) * (j - i) as i32)
            .max()
    }
}
