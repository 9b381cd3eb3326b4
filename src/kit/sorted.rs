//! Inputs for drills that scan or bisect a list.

use std::ops::RangeInclusive;

use super::checks::require;
use crate::drill::Validity;
use crate::random::{Draw, Rng};

impl Draw {
    /// Like `ints`, but sorted. Values may repeat.
    pub fn ascending_ints(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<i32> {
        let mut values = self.ints(len, range);
        values.sort_unstable();
        values
    }

    /// Distinct values, sorted and then rotated, often by nothing or by one. Some span the whole
    /// range. Never empty.
    pub fn rotated_ints(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<i32> {
        let mut values = self.distinct(len, range.clone());
        values.sort_unstable();
        if let [least, .., greatest] = &mut values[..]
            && self.chance(0.2)
        {
            (*least, *greatest) = range.into_inner();
        }
        let last = values.len() as i32 - 1;
        let turn = self.int_like(0..=last, |rng| {
            if rng.chance(0.3) {
                rng.pick(&[0, 1, last])
            } else {
                rng.int(0..=last)
            }
        });
        values.rotate_left(turn as usize);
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
            let other = draw.int_like(range.clone(), |_| wanted);
            if draw.chance(share) { common } else { other }
        })
    }

    /// Mostly one of the values, often the first or last, and otherwise beside one or anywhere.
    pub fn search_target(&mut self, values: &[i32], range: RangeInclusive<i32>) -> i32 {
        self.int_like(range.clone(), |rng| {
            if values.is_empty() || rng.chance(0.1) {
                return rng.boundary_int(range);
            }
            let any = rng.pick(values);
            let near = rng.pick(&[any, any, any, values[0], values[values.len() - 1]]);
            near.saturating_add(rng.pick(&[-1, 0, 0, 0, 1]))
        })
    }

    /// From 1 to `len`, and often narrow, so that there are many windows.
    pub fn window_width(&mut self, len: usize) -> i32 {
        let len = len as i32;
        self.int_like(1..=len, |rng| {
            let widest = rng.pick(&[4, len, len]);
            rng.int(1..=widest)
        })
    }
}

impl Rng {
    /// Distinct values, sorted and then rotated left by `turn`.
    pub fn rotated_ints(
        &mut self,
        len: usize,
        range: RangeInclusive<i32>,
        turn: usize,
    ) -> Vec<i32> {
        let mut values = self.distinct(len, range);
        values.sort_unstable();
        values.rotate_left(turn);
        values
    }
}

/// Checks that distinct values are a sorted list, rotated by any number of places.
pub fn ascending_then_rotated(values: &[i32]) -> Validity {
    let following = values.iter().cycle().skip(1);
    let falls = values.iter().zip(following).filter(|(a, b)| a > b).count();
    require(falls <= 1, "the values are ascending, then rotated")
}
