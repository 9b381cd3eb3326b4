use crate::kit::prelude::*;

const LIMITS: Intervals = Intervals {
    count: 1..=100_000,
    ends: -50_000..=50_000,
    points: false,
};

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Interval>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (LIMITS.draw(draw),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a crowd of short intervals", [3_000, 100_000], |count| {
                let half = count as i32 / 2;
                (rng.random_intervals(count, -half..=half - 9, 1..=9),)
            })
            .exposes("pairs-compared"),
            Large::new(
                "long intervals that all overlap",
                (rng.random_intervals(5_000, -50_000..=-1, 50_000..=50_001),),
            ),
        ]
    }

    fn valid((intervals,): Self::Args) -> Validity {
        LIMITS.valid(&intervals)
    }

    /// The longest chain that ends with each interval.
    fn brute((mut intervals,): Self::Args) -> Option<i32> {
        intervals.sort_unstable();
        let mut chains: Vec<i32> = Vec::new();
        for [start, _] in &intervals {
            let earlier = chains
                .iter()
                .zip(&intervals)
                .filter(|(_, [_, end])| end <= start);
            chains.push(1 + earlier.map(|(&chain, _)| chain).max().unwrap_or(0));
        }
        Some(intervals.len() as i32 - chains.iter().max()?)
    }
}
