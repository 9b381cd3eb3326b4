use crate::kit::tracing::*;

pub fn trace((mut rooms,): (Vec<Vec<i32>>,)) -> Trace {
    let symbol = |&cell: &i32| match cell {
        -1 => '#',
        0 => 'G',
        _ => '.',
    };
    let mut trace = Trace::on_grid(rooms.iter().map(|row| row.iter().map(symbol)));
    for ((r, c), steps) in trace.flood(trace.cells("G"), trace.steps_onto(".")) {
        rooms[r][c] = steps;
    }
    trace.with_answer(rooms)
}
