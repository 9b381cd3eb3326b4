//! Grids of ints.

use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

impl Draw {
    /// A grid of ints in the patterns of `Rng::patterned_ints`.
    pub fn matrix(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        let propose = |rng: &mut Rng| {
            let (rows, columns) = rng.grid_size(rows.clone(), columns.clone());
            let values = rng.patterned_ints(rows * columns, range.clone());
            values.chunks(columns).map(<[i32]>::to_vec).collect()
        };
        let cell = |draw: &mut Self, wanted| draw.record_int(range.clone(), wanted);
        self.grid(rows.clone(), columns.clone(), propose, cell).1
    }

    /// A square of ints, half the time in the patterns of `Rng::patterned_ints`. The other half are
    /// uniformly random, since a pattern can hide a cell that went to the wrong place.
    pub fn square(
        &mut self,
        side: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        let wanted = self.unrecorded(|rng| rng.side(side.clone()));
        let side = self.record_count(side, wanted);
        let area = side * side;
        let values = self.ints_like(area..=area, range.clone(), |rng| {
            if rng.chance(0.5) {
                rng.patterned_ints(area, range)
            } else {
                rng.ints(area, range)
            }
        });
        values.chunks(side).map(<[i32]>::to_vec).collect()
    }
}

impl Rng {
    /// A grid of uniformly random values.
    pub fn matrix(
        &mut self,
        rows: usize,
        columns: usize,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        (0..rows)
            .map(|_| self.ints(columns, range.clone()))
            .collect()
    }

    /// The numbers of rows and columns at this case's scale. Some grids are one long row or column.
    pub fn grid_size(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> (usize, usize) {
        match self.below(10) {
            0 => (*rows.start(), self.len(columns)),
            1 => (self.len(rows), *columns.start()),
            _ => (self.side(rows), self.side(columns)),
        }
    }
}
