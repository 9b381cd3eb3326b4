//! The choices that made one input, and which of them belong together.

use std::ops::{Range, RangeInclusive};

#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub values: Vec<u64>,
    pub axes: Vec<Axis>,
    /// Where the choices of each whole number start, and its range.
    pub ints: Vec<(usize, RangeInclusive<i32>)>,
}

/// A sequence from which the shrinker can drop items: a list, the rows or the columns of a grid, or
/// the nodes of a graph. Its fields are positions in `Choices::values`.
#[derive(Debug, Clone, Default)]
pub struct Axis {
    /// The choice that counts the items beyond the fewest allowed.
    pub count_choice: usize,
    /// The choices that make up each item.
    pub items: Vec<Vec<Range<usize>>>,
    /// The choices that hold an item's index.
    pub indices: Vec<usize>,
}

impl Choices {
    /// The choices for the same input without these items of one axis. `None` if too few would be left.
    pub fn without(&self, axis: usize, dropped: Range<usize>) -> Option<Vec<u64>> {
        let axis = self.axes.get(axis)?;
        let mut values: Vec<Option<u64>> = self.values.iter().copied().map(Some).collect();
        let (first, count) = (dropped.start as u64, dropped.len() as u64);
        values[axis.count_choice] = Some(self.values[axis.count_choice].checked_sub(count)?);
        for &position in &axis.indices {
            let index = self.values[position];
            values[position] = Some(index - index.saturating_sub(first).min(count));
        }
        for span in axis.items.get(dropped)?.iter().flatten() {
            values[span.clone()].fill(None);
        }
        Some(values.into_iter().flatten().collect())
    }
}
