use crate::kit::tracing::*;

pub fn trace((mat,): (Vec<Vec<i32>>,)) -> Trace {
    let mut trace = Trace::on_grid(&mat);
    let reached = trace.flood(trace.cells("0"), trace.steps_onto("1"));
    let steps = trace.grid_of(&reached, 0);
    trace.with_answer(steps)
}
