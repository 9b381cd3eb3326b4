use crate::kit::prelude::*;

const MOST: usize = 50;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, Vec<i32>);
    type Answer = Vec<i32>;

    /// Deals one sorted list out to two, so that they interleave and share values.
    fn generate(draw: &mut Draw) -> Self::Args {
        let mut values = draw.ints(0..=2 * MOST, -100..=100);
        values.sort_unstable();
        let share = draw.unrecorded(|rng| rng.pick(&[0.1, 0.5, 0.5, 0.5, 0.9]));
        let (mut first, mut second): Self::Args = values.iter().partition(|_| draw.chance(share));
        first.truncate(MOST);
        second.truncate(MOST);
        (first, second)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let from = |low: i32, step| (low..).step_by(step).take(MOST).collect::<Vec<_>>();
        vec![
            Large::new(
                "two full lists that take turns",
                (from(-100, 4), from(-98, 4)),
            ),
            Large::new("two full lists far apart", (from(51, 1), from(-100, 1))),
        ]
    }

    fn valid((first, second): Self::Args) -> Validity {
        [first, second].iter().try_for_each(|list| {
            nodes_within(list, 0..=MOST, -100..=100)?;
            require(list.is_sorted(), "each list is sorted")
        })
    }

    fn brute((mut first, second): Self::Args) -> Option<Self::Answer> {
        first.extend(second);
        first.sort_unstable();
        Some(first)
    }
}
