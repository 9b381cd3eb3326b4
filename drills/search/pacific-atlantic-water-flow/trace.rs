use std::collections::BTreeSet;

use crate::kit::tracing::*;

pub fn trace((heights,): (Vec<Vec<i32>>,)) -> Trace {
    let mut trace = Trace::on_grid(&heights);
    let (rows, cols, heights) = (heights.len(), heights[0].len(), &heights);
    let uphill = |&(r, c): &Cell| {
        sides((r, c), rows, cols).filter(move |to| heights[to.0][to.1] >= heights[r][c])
    };
    let [pacific, atlantic] =
        [("Pacific", 0, 0), ("Atlantic", rows - 1, cols - 1)].map(|(ocean, row, col)| {
            trace.set_title(format!("uphill from the {ocean}"));
            let shore = (0..cols)
                .map(|c| (row, c))
                .chain((0..rows).map(|r| (r, col)));
            BTreeSet::from_iter(trace.flood(shore, uphill).into_iter().map(|(cell, _)| cell))
        });
    trace.with_answer(&pacific & &atlantic)
}
