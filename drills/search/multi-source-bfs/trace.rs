use crate::kit::tracing::*;

pub fn trace((grid, sources): (Vec<Vec<i32>>, Vec<Cell>)) -> Trace {
    let mut trace = Trace::on_symbols(&grid, ".#");
    let reached = trace.flood(sources, trace.steps_onto("."));
    let steps = trace.grid_of(&reached, -1);
    trace.accumulate("steps", &steps);
    trace.with_answer(steps)
}
