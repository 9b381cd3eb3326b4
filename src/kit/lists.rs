//! Lists of ints.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

impl Draw {
    /// Ints in the patterns of `Rng::patterned_ints`.
    pub fn ints(&mut self, len: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        self.ints_like(len.clone(), range.clone(), |rng| {
            let len = rng.len(len);
            rng.patterned_ints(len, range)
        })
    }

    /// The proposed ints, clamped to the limits.
    pub fn ints_like(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Rng) -> Vec<i32>,
    ) -> Vec<i32> {
        let wanted = self.unrecorded(propose);
        self.record_ints(len, range, wanted)
    }

    /// The part of `ints_like` that is not generic, and so is compiled once for all drills.
    pub(super) fn record_ints(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
        wanted: Vec<i32>,
    ) -> Vec<i32> {
        self.vec_like(
            len,
            |_| wanted,
            |draw, value| draw.record_int(range.clone(), value),
        )
    }

    /// Like `ints`, but all different. The range must have enough values.
    pub fn distinct(&mut self, len: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        let mut values = self.ints(len, range.clone());
        make_distinct(&mut values, range);
        values
    }

    /// Like `ints`, with `common` in place of anything from none to nearly all of the values.
    pub fn ints_with_many(
        &mut self,
        common: i32,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<i32> {
        let share = self.unrecorded(|rng| rng.pick(&[0.0, 0.2, 0.4, 0.4, 0.6, 0.9]));
        let propose = |rng: &mut Rng| {
            let len = rng.len(len.clone());
            rng.patterned_ints(len, range.clone())
        };
        self.vec_like(len.clone(), propose, |draw, wanted| {
            let other = draw.record_int(range.clone(), wanted);
            if draw.chance(share) { common } else { other }
        })
    }

    /// A list that is not empty, and the width of a window on it. The window is often narrow, so
    /// that it has many positions.
    pub fn ints_with_window(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> (Vec<i32>, i32) {
        let values = self.ints(len, range);
        let len = values.len() as i32;
        let width = self.int_like(1..=len, |rng| {
            let widest = rng.pick(&[4, len, len]);
            rng.int(1..=widest)
        });
        (values, width)
    }

    /// Inserts the value at a uniformly random index.
    pub fn insert_anywhere<T>(&mut self, list: &mut Vec<T>, value: T) {
        list.insert(self.uniform_int(0..=list.len() as i32) as usize, value);
    }
}

impl Rng {
    /// Different values of the range in random order, each multiplied by `factor`.
    pub fn distinct_multiples(
        &mut self,
        len: usize,
        range: RangeInclusive<i32>,
        factor: i32,
    ) -> Vec<i32> {
        let values = self.distinct(len, range);
        values.into_iter().map(|value| value * factor).collect()
    }
}

/// Replaces each repeated value with the next unused one.
pub(super) fn make_distinct(values: &mut [i32], range: RangeInclusive<i32>) {
    let mut seen = HashSet::new();
    // A repeat resumes its value's search: the shrinker can replay thousands of equal values.
    let mut searches = HashMap::new();
    for value in values {
        let onwards = (*value..=*range.end()).chain((*range.start()..*value).rev());
        *value = searches
            .entry(*value)
            .or_insert(onwards)
            .find(|&free| seen.insert(free))
            .unwrap_or(*value);
    }
}

/// Keeps the first of each value.
pub fn without_repeats<T: Clone + Eq + Hash>(mut items: Vec<T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
    items
}
