use crate::kit::prelude::*;

const LEN: usize = 10_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    /// `k` is mostly at or just beyond what some length yields.
    fn generate(draw: &mut Draw) -> Self::Args {
        let longest = draw.pick(&[9, 30, 1000, MOST]);
        let ropes = draw.ints(1..=LEN, 1..=longest);
        let k = draw.int_like(1..=MOST, |rng| {
            if rng.chance(0.15) {
                return rng.boundary_int(1..=MOST);
            }
            let rope = rng.pick(&ropes);
            let count = pieces(&ropes, rng.boundary_int(1..=rope)) + rng.pick(&[0, 0, 1]);
            count.min(MOST.into()) as i32
        });
        (ropes, k)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("long ropes, long pieces", (rng.ints(LEN, 1..=MOST), LEN))
                .exposes("every-length-tried"),
            Large::new("the most rope and the most pieces", (vec![MOST; LEN], MOST))
                .exposes("every-length-tried"),
        ]
    }

    fn valid((ropes, k): Self::Args) -> Validity {
        within("the number of ropes", ropes.len(), 1..=LEN)?;
        all_within("a rope", &ropes, 1..=MOST)?;
        within("k", k, 1..=MOST)
    }

    fn brute((ropes, k): Self::Args) -> Option<i32> {
        let longest = *ropes.iter().max()?;
        let enough = |&length: &i32| pieces(&ropes, length) >= i64::from(k);
        (longest <= 1000).then(|| (1..=longest).rfind(enough).unwrap_or(0))
    }
}

fn pieces(ropes: &[i32], length: i32) -> i64 {
    ropes.iter().map(|rope| i64::from(rope / length)).sum()
}
