use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<Vec<char>>,)) -> Trace {
    let mut trace = Trace::on_grid(&grid);
    let found = trace.bfs(
        trace.cells("*"),
        trace.steps_onto("O#"),
        |&(r, c): &Cell| grid[r][c] == '#',
    );
    trace.with_answer(found.distance)
}
