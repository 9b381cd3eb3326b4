use crate::kit::prelude::*;

const MOST: i32 = 7;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, i32);
    type Answer = Vec<Vec<i32>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let n = draw.len(1..=MOST as usize) as i32;
        let longest = if n == MOST { 4 } else { n };
        (n, draw.int(1..=longest))
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("the most sequences", (MOST, MOST)),
            Large::new("all but one of the most numbers", (MOST, MOST - 1)),
            Large::new("some of the most numbers", (MOST, 5)),
        ]
    }

    fn valid((n, k): Self::Args) -> Validity {
        within("n", n, 1..=MOST)?;
        within("k", k, 1..=n)
    }

    /// Counts in base n, and drops each code that repeats a digit.
    fn brute((n, k): Self::Args) -> Option<Self::Answer> {
        let digits = |code: i32| {
            Vec::from_iter((0..k as u32).rev().map(|place| code / n.pow(place) % n + 1))
        };
        let codes = (0..n.pow(k as u32)).map(digits);
        Some(
            codes
                .filter(|code| (1..code.len()).all(|end| !code[..end].contains(&code[end])))
                .collect(),
        )
    }
}
