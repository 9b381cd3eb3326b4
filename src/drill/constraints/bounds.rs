//! The range that the rules allow for a quantity. From `1 <= k <= n` and `n <= 100`, it finds that
//! `k` is 1 to 100.

use super::expr::{Bounds, Expr, Measure, Quantity};
use super::rule::{Relation, Rule};

/// So far beyond 64 bits that no arithmetic in a rule brings it back within them.
const UNBOUNDED: i128 = 1 << 100;

/// How many other quantities a bound may be passed through. It also stops the search where
/// rules refer to each other.
const LONGEST_CHAIN: usize = 4;

/// `known` gives the quantities whose values are already fixed. `None` means that the rules leave
/// an end of the range open.
pub fn bounds(
    rules: &[&Rule],
    quantity: &Quantity,
    known: &dyn Fn(&Quantity) -> Option<i128>,
) -> Option<Bounds> {
    let (low, high) = narrow(rules, quantity, known, LONGEST_CHAIN);
    (i128::from(i64::MIN) <= low && high <= i64::MAX.into()).then_some((low, high))
}

fn narrow(
    rules: &[&Rule],
    quantity: &Quantity,
    known: &dyn Fn(&Quantity) -> Option<i128>,
    depth: usize,
) -> Bounds {
    if let Some(value) = known(quantity) {
        return (value, value);
    }
    let is_count = quantity.measure != Measure::Value;
    let (mut low, mut high) = (if is_count { 0 } else { -UNBOUNDED }, UNBOUNDED);
    let is_about = |side: &Expr| matches!(side, Expr::Quantity(own) if own.covers(quantity));
    // What holds for each item of a list says nothing of anything else, as the list may be empty.
    let other_side = |side: &Expr| {
        let usable = depth > 0 && (side.as_many().is_none() || quantity.path.is_many());
        side.bounds(&|other| usable.then(|| narrow(rules, other, known, depth - 1)))
    };
    for rule in rules {
        let Rule::Compare(left, relation, right) = rule else {
            continue;
        };
        let gap = i128::from(*relation == Relation::Less);
        let orders: &[_] = match relation {
            Relation::Less | Relation::AtMost => &[(left, right)],
            Relation::Equal => &[(left, right), (right, left)],
            Relation::Unequal => &[],
        };
        for (lesser, greater) in orders {
            if is_about(lesser)
                && let Some((_, most)) = other_side(greater)
            {
                high = high.min(most.saturating_sub(gap));
            }
            if is_about(greater)
                && let Some((least, _)) = other_side(lesser)
            {
                low = low.max(least.saturating_add(gap));
            }
        }
    }
    (low, high)
}
