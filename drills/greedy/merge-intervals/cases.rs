use crate::kit::prelude::*;

const LIMITS: Intervals = Intervals {
    count: 1..=10_000,
    ends: 0..=10_000,
    points: true,
};

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Interval>,);
    type Answer = Vec<Interval>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (LIMITS.draw(draw),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("separate points, shuffled", [300, 10_000], |count| {
                let points = rng.distinct(count, 0..=count as i32);
                (Vec::from_iter(points.into_iter().map(|point| [point; 2])),)
            })
            .exposes("pairs-compared"),
            Large::new(
                "a crowd of short intervals",
                (rng.random_intervals(10_000, 0..=9_992, 0..=8),),
            ),
        ]
    }

    fn valid((intervals,): Self::Args) -> Validity {
        LIMITS.valid(&intervals)
    }

    /// Lets each interval swallow all those kept so far that it overlaps.
    fn brute((intervals,): Self::Args) -> Option<Vec<Interval>> {
        let mut kept: Vec<Interval> = Vec::new();
        for [mut start, mut end] in intervals {
            while let Some(at) = kept
                .iter()
                .position(|other| other[0] <= end && start <= other[1])
            {
                let other = kept.swap_remove(at);
                (start, end) = (start.min(other[0]), end.max(other[1]));
            }
            kept.push([start, end]);
        }
        Some(kept)
    }
}
