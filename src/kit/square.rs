//! Matrices with as many columns as rows.

use std::ops::RangeInclusive;

use crate::random::Draw;

impl Draw {
    /// A square of ints, half the time in the shapes of `Rng::patterned_ints`. The other half are even
    /// over the range, since a pattern can hide a cell that went to the wrong place.
    pub fn square(
        &mut self,
        side: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        let wanted = self.unrecorded(|rng| rng.side(side.clone()));
        let side = self.count(side, wanted);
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
