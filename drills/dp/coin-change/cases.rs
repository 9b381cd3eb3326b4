use std::collections::HashSet;

use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let (least, most) = draw.pick(&[(1, 15), (2, 15), (2, 40), (10, 500), (1, i32::MAX)]);
        let coins = draw.distinct(1..=12, least..=most);
        let amount = draw.int_like(0..=10_000, |rng| {
            let sum = (0..rng.len(1..=20)).map(|_| rng.pick(&coins) % 1_000).sum();
            let small = rng.int(0..=30);
            if rng.chance(0.04) {
                rng.boundary_int(0..=10_000)
            } else {
                rng.pick(&[sum, sum, sum + 1, small])
            }
        });
        (coins, amount)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let even: Vec<i32> = rng
            .distinct(12, 5..=200)
            .iter()
            .map(|half| 2 * half)
            .collect();
        vec![
            Large::new("even coins and an odd amount", (even, 9_999))
                .exposes("totals-solved-again"),
            Large::new(
                "twelve coins and the greatest amount",
                (rng.distinct(12, 20..=450), 10_000),
            )
            .exposes("totals-solved-again"),
        ]
    }

    fn valid((coins, amount): Self::Args) -> Validity {
        within("the number of coins", coins.len(), 1..=12)?;
        all_within("a coin", &coins, 1..=i32::MAX)?;
        all_distinct("the coins", &coins)?;
        within("the amount", amount, 0..=10_000)
    }

    /// Searches breadth first over what is left to pay.
    fn brute((coins, amount): Self::Args) -> Option<i32> {
        let (mut seen, mut level, mut paid) = (HashSet::new(), vec![amount], 0);
        while !level.is_empty() && !level.contains(&0) {
            let next = level
                .iter()
                .flat_map(|left| coins.iter().map(move |coin| left - coin));
            level = next
                .filter(|&left| left >= 0 && seen.insert(left))
                .collect();
            paid += 1;
        }
        Some(if level.is_empty() { -1 } else { paid })
    }
}
