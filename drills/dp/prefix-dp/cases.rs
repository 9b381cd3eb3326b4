use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=10_000, 0..=1_000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("random costs", [300, 10_000], |len| {
                (rng.ints(len, 0..=1_000),)
            })
            .exposes("prefixes-solved-again"),
            Large::new("the highest costs", (vec![1_000; 10_000],)),
        ]
    }

    fn valid((cost,): Self::Args) -> Validity {
        within("the number of costs", cost.len(), 1..=10_000)?;
        all_within("a cost", &cost, 0..=1_000)
    }

    /// Walks every way.
    fn brute((cost,): Self::Args) -> Option<Vec<i32>> {
        if cost.len() > 16 {
            return None;
        }
        let (mut least, mut ways) = (vec![i32::MAX; cost.len()], vec![(0, cost[0])]);
        while let Some((at, paid)) = ways.pop() {
            least[at] = least[at].min(paid);
            ways.extend(
                (at + 1..cost.len())
                    .take(2)
                    .map(|next| (next, paid + cost[next])),
            );
        }
        Some(least)
    }
}
