use crate::kit::tracing::*;

pub fn trace((grid, start, goal): (Vec<Vec<i32>>, Cell, Cell)) -> Trace {
    let mut trace = Trace::on_symbols(&grid, ".#");
    let found = trace.bfs([start], trace.steps_onto("."), |&cell| cell == goal);
    trace.with_answer(found.distance)
}
