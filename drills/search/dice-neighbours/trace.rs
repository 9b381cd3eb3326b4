use crate::kit::tracing::*;

pub fn trace((board, from): (Vec<Vec<i32>>, usize)) -> Trace {
    let mut trace = Trace::on_squares(&board);
    let ends = rolls(&board, from);
    trace.step(&square(board.len(), from), &ends);
    trace.with_answer(Vec::from_iter(ends.iter().map(|(number, _)| number)))
}
