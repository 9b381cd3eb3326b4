use crate::kit::tracing::*;

pub fn trace((grid, start, goal): (Vec<Vec<i32>>, Cell, Cell)) -> Trace {
    let mut trace = Trace::on_symbols(&grid, ".#");
    trace.set_title("the mask is 1 once the wall has been crossed");
    let enter = |(r, c): Cell, spent: Mask| match grid[r][c] {
        0 => Some(((r, c), spent)),
        _ => (!spent.has(0)).then(|| ((r, c), spent.with(0))),
    };
    let steps = trace.steps_onto(".#");
    let found = trace.bfs(
        [(start, Mask::empty(1))],
        |&(cell, spent)| {
            steps(&cell)
                .into_iter()
                .filter_map(move |to| enter(to, spent))
        },
        |&(cell, _)| cell == goal,
    );
    trace.with_answer(found.distance)
}
