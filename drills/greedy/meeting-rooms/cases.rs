use crate::kit::prelude::*;

const LIMITS: Intervals = Intervals {
    count: 0..=10_000,
    ends: 0..=1_000_000,
    points: false,
};

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Interval>,);
    type Answer = bool;

    fn generate(draw: &mut Draw) -> Self::Args {
        (LIMITS.draw_like(draw, |rng| {
            let (count, gaps) = (rng.len(LIMITS.count), [rng.int(0..=1), 1, 2]);
            let mut meetings = rng.interval_chain(count, &gaps);
            match rng.below(10) {
                0..=5 => rng.stretch_one(&mut meetings, 5),
                6 if count > 0 => meetings.push(rng.pick(&meetings)),
                _ => {}
            }
            meetings
        }),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut clashing = rng.interval_chain(10_000, &[0, 90]);
        clashing[9_998][1] = clashing[9_999][0] + 1;
        rng.shuffle(&mut clashing);
        vec![
            Large::growing("a full calendar with no clash", [300, 10_000], |count| {
                (rng.shuffled_interval_chain(count, &[0, 1]),)
            })
            .exposes("pairs-compared"),
            Large::new("only the two latest meetings clash", (clashing,)),
        ]
    }

    fn valid((meetings,): Self::Args) -> Validity {
        LIMITS.valid(&meetings)
    }

    fn brute((meetings,): Self::Args) -> Option<bool> {
        let apart = |a: Interval, b: Interval| a[1] <= b[0] || b[1] <= a[0];
        Some((0..meetings.len()).all(|i| (0..i).all(|j| apart(meetings[i], meetings[j]))))
    }
}
