use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, Vec<i32>);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let (total, price) = draw.pick(&[(9, 3), (30, 9), (5_000, 1_000), (1_000_000, 1_000)]);
        let columns = draw.vec(1..=10_000, |draw| {
            (draw.int(0..=total), draw.int(0..=price))
        });
        columns.into_iter().unzip()
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("random totals", [300, 10_000], |len| {
                (rng.ints(len, 0..=1_000_000), rng.ints(len, 0..=1_000))
            })
            .exposes("paths-walked-again"),
            Large::new(
                "the highest totals",
                (vec![1_000_000; 10_000], vec![1_000; 10_000]),
            ),
        ]
    }

    fn valid((above, cost): Self::Args) -> Validity {
        within("the number of columns", above.len(), 1..=10_000)?;
        require(above.len() == cost.len(), "both lists have one length")?;
        all_within("a total", &above, 0..=1_000_000)?;
        all_within("a cost", &cost, 0..=1_000)
    }

    /// Tries each column at which the path can come down.
    fn brute((above, cost): Self::Args) -> Option<Vec<i32>> {
        if cost.len() > 40 {
            return None;
        }
        let total = |down: usize, end: usize| above[down] + cost[down..=end].iter().sum::<i32>();
        (0..cost.len())
            .map(|end| (0..=end).map(|down| total(down, end)).min())
            .collect()
    }
}
