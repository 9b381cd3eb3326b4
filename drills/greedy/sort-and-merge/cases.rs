use crate::kit::prelude::*;

const LIMITS: Intervals = Intervals {
    count: 0..=10_000,
    ends: 0..=1_000_000_000,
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
            Large::growing("separate intervals, shuffled", [300, 10_000], |count| {
                (rng.shuffled_interval_chain(count, &[1, 2]),)
            })
            .exposes("pairs-compared"),
            Large::new(
                "long intervals over the whole range",
                (rng.random_intervals(10_000, 0..=999_000_000, 1..=1_000_000),),
            ),
        ]
    }

    fn valid((intervals,): Self::Args) -> Validity {
        LIMITS.valid(&intervals)
    }

    /// Tests each piece between two neighbouring endpoints.
    fn brute((intervals,): Self::Args) -> Option<i32> {
        let mut points = intervals.concat();
        points.sort_unstable();
        let covered = |piece: &&[i32]| {
            intervals
                .iter()
                .any(|&[start, end]| start <= piece[0] && piece[1] <= end)
        };
        Some(
            points
                .windows(2)
                .filter(covered)
                .map(|piece| piece[1] - piece[0])
                .sum(),
        )
    }
}
