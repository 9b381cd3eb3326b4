//! Several sorted lists, as drills on merging need.

use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

impl Draw {
    /// One list dealt out to the rows, so that they interleave and share values. Some stay empty.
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
        let dealt = self.vec_like(0..=200, propose, |draw, wanted| {
            let value = draw.int_like(range.clone(), |_| wanted);
            (value, draw.int(0..=last))
        });
        for (value, row) in dealt {
            rows[row as usize].push(value);
        }
        rows.iter_mut().for_each(|row| row.sort_unstable());
        rows
    }
}

impl Rng {
    /// Rows of `len` values each, even over the range.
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
