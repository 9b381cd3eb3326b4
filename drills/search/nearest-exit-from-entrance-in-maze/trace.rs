use crate::kit::tracing::*;

pub fn trace((maze, entrance): (Vec<Vec<char>>, Cell)) -> Trace {
    let (rows, cols) = (maze.len(), maze[0].len());
    let is_exit =
        |&(r, c): &Cell| (r, c) != entrance && (r == 0 || r == rows - 1 || c == 0 || c == cols - 1);
    let mut trace = Trace::on_grid(&maze);
    let found = trace.bfs([entrance], trace.steps_onto("."), is_exit);
    trace.with_answer(found.distance)
}
