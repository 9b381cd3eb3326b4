use crate::kit::prelude::*;

const LIMITS: Intervals = Intervals {
    count: 1..=10_000,
    ends: 0..=1_000_000_000,
    points: false,
};

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Interval>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (LIMITS.draw(draw),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing(
                "long intervals over the whole range",
                [300, 10_000],
                |count| (rng.random_intervals(count, 0..=500_000_000, 1..=500_000_000),),
            )
            .exposes("counted-afresh"),
            Large::new(
                "a crowd on a few times",
                (rng.random_intervals(10_000, 0..=20, 1..=20),),
            ),
        ]
    }

    fn valid((intervals,): Self::Args) -> Validity {
        LIMITS.valid(&intervals)
    }

    fn brute((intervals,): Self::Args) -> Option<Vec<i32>> {
        let mut times = intervals.concat();
        times.sort_unstable();
        times.dedup();
        let open_at = |time| {
            intervals
                .iter()
                .filter(|&&[start, end]| (start..end).contains(time))
                .count() as i32
        };
        Some(times.iter().map(open_at).collect())
    }
}
