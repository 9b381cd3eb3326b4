use crate::kit::tracing::*;

pub fn trace((mut grid,): (Vec<Vec<i32>>,)) -> Trace {
    let mut trace = Trace::on_grid(&grid);
    let (steps, mut best) = (trace.steps_onto("1"), 0);
    for land in trace.cells("1") {
        if grid[land.0][land.1] == 1 {
            trace.set_title(format!("the island at {land:?}"));
            let island = trace.flood([land], &steps);
            best = best.max(island.len());
            trace.accumulate("best", best);
            for ((r, c), _) in island {
                grid[r][c] = 0;
            }
        }
    }
    trace.with_answer(best)
}
