use crate::kit::prelude::*;

const LEN: usize = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=LEN, 30..=100),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a slow cooling, then one hot day", [3000, LEN], |len| {
                let cooling = (1..len).map(|day| 99 - day * 70 / len);
                (cooling.chain([100]).collect::<Vec<_>>(),)
            })
            .exposes("scans-ahead"),
            Large::new("random days", (rng.ints(LEN / 4, 30..=100),)),
        ]
    }

    fn valid((temperatures,): Self::Args) -> Validity {
        within("the number of days", temperatures.len(), 1..=LEN)?;
        all_within("a temperature", &temperatures, 30..=100)
    }

    fn brute((days,): Self::Args) -> Option<Vec<i32>> {
        let wait = |i: usize| days[i..].iter().position(|&later| later > days[i]);
        Some(
            (0..days.len())
                .map(|i| wait(i).unwrap_or(0) as i32)
                .collect(),
        )
    }
}
