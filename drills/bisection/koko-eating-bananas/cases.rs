use crate::kit::prelude::*;

const LEN: usize = 10_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    /// `h` is mostly at or just short of what some speed takes.
    fn generate(draw: &mut Draw) -> Self::Args {
        let largest = draw.pick(&[9, 30, 1000, MOST]);
        let piles = draw.ints(1..=LEN, 1..=largest);
        let h = draw.int_like(piles.len() as i32..=MOST, |rng| {
            if rng.chance(0.15) {
                return rng.boundary_int(1..=MOST);
            }
            let pile = rng.pick(&piles);
            let taken = hours(&piles, rng.boundary_int(1..=pile)) - rng.pick(&[0, 0, 1]);
            taken.min(MOST.into()) as i32
        });
        (piles, h)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new(
                "large piles, little time",
                (rng.ints(LEN, 1..=MOST), 2 * LEN),
            )
            .exposes("every-speed-tried"),
            Large::new(
                "the most bananas and the most time",
                (vec![MOST; LEN], MOST),
            )
            .exposes("every-speed-tried"),
        ]
    }

    fn valid((piles, h): Self::Args) -> Validity {
        within("the number of piles", piles.len(), 1..=LEN)?;
        all_within("a pile", &piles, 1..=MOST)?;
        within("h", h, piles.len() as i32..=MOST)
    }

    fn brute((piles, h): Self::Args) -> Option<i32> {
        (1..=1000).find(|&speed| hours(&piles, speed) <= i64::from(h))
    }
}

fn hours(piles: &[i32], speed: i32) -> i64 {
    piles
        .iter()
        .map(|pile| i64::from(pile / speed) + i64::from(pile % speed > 0))
        .sum()
}
