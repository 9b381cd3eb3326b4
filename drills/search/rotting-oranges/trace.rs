use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<Vec<i32>>,)) -> Trace {
    let mut trace = Trace::on_grid(&grid);
    let rotten = trace.flood(trace.cells("2"), trace.steps_onto("1"));
    let fresh = trace.cells("12").len() - rotten.len();
    trace.accumulate("fresh", fresh);
    let minutes = rotten.last().map_or(0, |&(_, minute)| minute);
    trace.with_answer(if fresh == 0 { minutes } else { -1 })
}
