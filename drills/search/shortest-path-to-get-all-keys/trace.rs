use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<String>,)) -> Trace {
    let mut trace = Trace::on_grid(grid.iter().map(|row| row.chars()));
    let no_keys = Mask::empty(trace.cells("abcdef").len());
    let enter = |(r, c): Cell, held: Mask| match grid[r].as_bytes()[c] {
        b'#' => None,
        lock @ b'A'..=b'F' if !held.has(usize::from(lock - b'A')) => None,
        key @ b'a'..=b'f' => Some(((r, c), held.with(usize::from(key - b'a')))),
        _ => Some(((r, c), held)),
    };
    let found = trace.bfs(
        [(trace.cells("@")[0], no_keys)],
        |&(cell, held)| {
            sides(cell, grid.len(), grid[0].len()).filter_map(move |to| enter(to, held))
        },
        |(_, held)| held.is_full(),
    );
    trace.with_answer(found.distance)
}
