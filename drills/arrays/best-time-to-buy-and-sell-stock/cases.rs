use crate::kit::prelude::*;

const LONGEST: usize = 100_000;
const MOST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=LONGEST, 0..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let falling = |len: usize| {
            let trend = |day: usize| (MOST - 100) - (day * (MOST as usize - 100) / len) as i32;
            (Vec::from_iter(
                (0..len).map(|day| trend(day) + rng.int(0..=100)),
            ),)
        };
        let mut held = vec![5; LONGEST];
        (held[0], held[LONGEST - 1]) = (0, MOST);
        vec![
            Large::growing("a long, uneven fall", [3000, LONGEST], falling)
                .exposes("every-pair-tried"),
            Large::new("held from the first day to the last", (held,)).exposes("every-pair-tried"),
        ]
    }

    fn valid((prices,): Self::Args) -> Validity {
        within("the length of prices", prices.len(), 1..=LONGEST)?;
        all_within("a value", &prices, 0..=MOST)
    }

    fn brute((prices,): Self::Args) -> Option<i32> {
        let trades = (0..prices.len()).flat_map(|sell| (0..=sell).map(move |buy| (buy, sell)));
        trades.map(|(buy, sell)| prices[sell] - prices[buy]).max()
    }
}
