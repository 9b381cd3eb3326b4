use crate::kit::tracing::*;

pub fn trace((board,): (Vec<Vec<i32>>,)) -> Trace {
    let (mut trace, n) = (Trace::on_squares(&board), board.len());
    let found = trace.bfs(
        [square(n, 1)],
        |&(from, _)| rolls(&board, from),
        |&(at, _)| at == n * n,
    );
    trace.with_answer(found.distance)
}
