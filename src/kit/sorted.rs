//! Sorted lists, and other inputs for drills that bisect or merge.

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
    /// range. `len` must not allow zero.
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
        let shift = self.int_like(0..=last, |rng| {
            if rng.chance(0.3) {
                rng.pick(&[0, 1, last])
            } else {
                rng.int(0..=last)
            }
        });
        values.rotate_left(shift as usize);
        values
    }

    /// A value to search for: mostly one of `values`, often the first or last, and otherwise one
    /// that is off by one or anywhere in the range.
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

    /// Positive amounts and a target, for a drill that bisects on its answer. `total` gives what
    /// a candidate answer makes of the amounts. The target is mostly such a total, or that plus `miss`.
    pub fn amounts_with_target(
        &mut self,
        len: RangeInclusive<usize>,
        greatest: i32,
        targets: RangeInclusive<i32>,
        total: fn(&[i32], i32) -> i64,
        miss: i64,
    ) -> (Vec<i32>, i32) {
        let greatest = self.pick(&[9, 30, 1000, greatest]).min(greatest);
        let amounts = self.ints(len, 1..=greatest);
        let target = self.int_like(targets.clone(), |rng| {
            if rng.chance(0.15) {
                return rng.boundary_int(targets);
            }
            let amount = rng.pick(&amounts);
            let target = total(&amounts, rng.boundary_int(1..=amount)) + rng.pick(&[0, 0, miss]);
            target.min(i32::MAX.into()) as i32
        });
        (amounts, target)
    }

    /// Sorted rows that split one list between them, so that they interleave and share values.
    /// Some stay empty.
    pub fn sorted_rows(
        &mut self,
        rows: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        let mut rows = vec![Vec::new(); self.len(rows)];
        if rows.is_empty() {
            return rows;
        }
        let last = rows.len() as i32 - 1;
        let propose = |rng: &mut Rng| {
            let len = 2 * rng.len(1..=100);
            rng.patterned_ints(len, range.clone())
        };
        let placed = self.vec_like(0..=200, propose, |draw, wanted| {
            let value = draw.record_int(range.clone(), wanted);
            (value, draw.int(0..=last))
        });
        for (value, row) in placed {
            rows[row as usize].push(value);
        }
        rows.iter_mut().for_each(|row| row.sort_unstable());
        rows
    }
}

impl Rng {
    /// Distinct values, sorted and then rotated left by `shift`.
    pub fn rotated_ints(
        &mut self,
        len: usize,
        range: RangeInclusive<i32>,
        shift: usize,
    ) -> Vec<i32> {
        let mut values = self.distinct(len, range);
        values.sort_unstable();
        values.rotate_left(shift);
        values
    }

    /// Sorted rows of `len` uniformly random values each.
    pub fn sorted_rows(
        &mut self,
        rows: usize,
        len: usize,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        let row = |_| {
            let mut row = self.ints(len, range.clone());
            row.sort_unstable();
            row
        };
        (0..rows).map(row).collect()
    }
}

/// Checks that distinct values are a sorted list, rotated by any number of places.
pub fn ascending_then_rotated(values: &[i32]) -> Validity {
    let following = values.iter().cycle().skip(1);
    let falls = values.iter().zip(following).filter(|(a, b)| a > b).count();
    require(falls <= 1, "the values are ascending, then rotated")
}
