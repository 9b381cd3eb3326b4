use std::collections::HashSet;

use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<Vec<char>>,)) -> Trace {
    let mut trace = Trace::on_grid(&grid);
    let (steps, mut seen, mut islands) = (trace.steps_onto("1"), HashSet::new(), 0);
    for land in trace.cells("1") {
        if !seen.contains(&land) {
            islands += 1;
            trace.set_title(format!("island {islands}, from {land:?}"));
            seen.extend(
                trace
                    .flood([land], &steps)
                    .into_iter()
                    .map(|(cell, _)| cell),
            );
            trace.accumulate("islands", islands);
        }
    }
    trace.with_answer(islands)
}
