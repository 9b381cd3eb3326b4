use crate::kit::tracing::*;

pub fn trace((board,): (Vec<Vec<char>>,)) -> Trace {
    let (rows, columns) = (board.len(), board[0].len());
    let mut trace = Trace::on_grid(&board);
    let mut border = trace.cells("O");
    border.retain(|&cell| sides(cell, rows, columns).count() < 4);
    let mut after = vec![vec!['X'; columns]; rows];
    for ((r, c), _) in trace.flood(border, trace.steps_onto("O")) {
        after[r][c] = 'O';
    }
    trace.with_answer(after)
}
