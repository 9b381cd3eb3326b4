use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<Vec<i32>>,)) -> Trace {
    let mut trace = Trace::on_grid(&grid);
    let goal = (grid.len() - 1, grid[0].len() - 1);
    let (free, paid) = (trace.steps_onto("0"), trace.steps_onto("1"));
    let found = trace.zero_one_bfs([(0, 0)], free, paid, |&cell| cell == goal);
    trace.with_answer(found.distance)
}
