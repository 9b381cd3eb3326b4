//! Inputs and brute forces for drills that list subsets or arrangements.

use std::ops::RangeInclusive;

use crate::random::Draw;

impl Draw {
    /// Ints in no order, taken from a few values so that most lists have repeats.
    pub fn ints_with_repeats(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<i32> {
        self.ints_like(len.clone(), range.clone(), |rng| {
            let len = rng.len(len);
            let kinds = 1 + rng.below(len + 1);
            let values = rng.distinct(kinds, range);
            (0..len).map(|_| rng.pick(&values)).collect()
        })
    }
}

/// Each in ascending order, and all in dictionary order.
pub fn different_subsets(mut values: Vec<i32>) -> Vec<Vec<i32>> {
    values.sort_unstable();
    let mut all = vec![Vec::new()];
    for value in values {
        for at in 0..all.len() {
            all.push([&all[at][..], &[value]].concat());
        }
    }
    all.sort_unstable();
    all.dedup();
    all
}

/// Every ordering of the numbers below `count`.
pub fn every_ordering(count: usize) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    for number in 0..count {
        for shorter in std::mem::take(&mut all) {
            for at in 0..=number {
                all.push([&shorter[..at], &[number], &shorter[at..]].concat());
            }
        }
    }
    all
}

/// Each solution of the n queens puzzle, as the column of each row's queen.
pub fn queen_placements(n: usize) -> Vec<Vec<usize>> {
    let mut all = every_ordering(n);
    for row in 0..n {
        all.retain(|cols| (0..row).all(|above| cols[above].abs_diff(cols[row]) != row - above));
    }
    all
}
