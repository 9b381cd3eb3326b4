use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.int_like(1..=45, |rng| rng.len(1..=45) as i32 + rng.int(0..=13)),)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![Large::new("the longest staircase", (45,)).exposes("steps-solved-again")]
    }

    fn valid((n,): Self::Args) -> Validity {
        within("n", n, 1..=45)
    }

    /// For each number of double steps, chooses which of the moves they are.
    fn brute((n,): Self::Args) -> Option<i32> {
        let n = i64::from(n);
        let choose =
            |from: i64, count: i64| (0..count).fold(1, |ways, i| ways * (from - i) / (i + 1));
        Some(
            (0..=n / 2)
                .map(|doubles| choose(n - doubles, doubles))
                .sum::<i64>() as i32,
        )
    }
}
