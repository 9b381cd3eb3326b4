//! The choices that made one input, and which of them belong together.

use std::ops::Range;

#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub values: Vec<u64>,
    pub axes: Vec<Axis>,
}

/// Something that can lose items: a list, the rows or columns of a grid, the nodes of a graph.
#[derive(Debug, Clone, Default)]
pub struct Axis {
    /// The choice that counts the items beyond the fewest allowed.
    pub counter: usize,
    /// The choices that make up each item.
    pub items: Vec<Vec<Range<usize>>>,
    /// The choices that hold an item's index.
    pub pointers: Vec<usize>,
}

impl Choices {
    /// The choices for the same input without these items of one axis, if it can spare them.
    pub fn without(&self, axis: usize, gone: Range<usize>) -> Option<Vec<u64>> {
        let axis = self.axes.get(axis)?;
        let mut values: Vec<Option<u64>> = self.values.iter().copied().map(Some).collect();
        let (first, count) = (gone.start as u64, gone.len() as u64);
        values[axis.counter] = Some(self.values[axis.counter].checked_sub(count)?);
        for &pointer in &axis.pointers {
            let index = self.values[pointer];
            values[pointer] = Some(index - index.saturating_sub(first).min(count));
        }
        for span in axis.items.get(gone)?.iter().flatten() {
            values[span.clone()].fill(None);
        }
        Some(values.into_iter().flatten().collect())
    }
}
