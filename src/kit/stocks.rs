//! Daily prices of a share, and the best trades on them.

use std::ops::RangeInclusive;

use crate::random::Draw;

/// Trying every plan takes too long with more days than this.
const MOST_DAYS: usize = 13;

impl Draw {
    /// Prices in the patterns of `Rng::patterned_ints`, or random ones with many rises and falls.
    pub fn prices(&mut self, days: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        self.ints_like(days.clone(), range.clone(), |rng| {
            let (days, least) = (rng.len(days), *range.start());
            match rng.below(4) {
                0 => rng.patterned_ints(days, range),
                1 => rng.ints(days, range),
                _ => rng.ints(days + 3, least..=least + 9),
            }
        })
    }
}

/// The greatest profit from at most `trades` trades, by trying every plan. Each costs `fee`, and is
/// followed by `rest` days with no purchase. `None` if there are too many days.
pub fn best_trades(prices: &[i32], trades: usize, fee: i32, rest: usize) -> Option<i32> {
    if prices.len() > MOST_DAYS {
        return None;
    }
    if trades == 0 {
        return Some(0);
    }
    let mut best = 0;
    for (sale, price) in prices.iter().enumerate().skip(1) {
        let later = prices.get(sale + 1 + rest..).unwrap_or_default();
        let later = best_trades(later, trades - 1, fee, rest)?;
        for paid in &prices[..sale] {
            best = best.max(price - paid - fee + later);
        }
    }
    Some(best)
}
