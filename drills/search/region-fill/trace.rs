use crate::kit::tracing::*;

pub fn trace((grid, row, col): (Vec<Vec<i32>>, usize, usize)) -> Trace {
    let mut trace = Trace::on_grid(&grid);
    let region = trace.flood([(row, col)], trace.steps_onto(&grid[row][col].to_string()));
    trace.with_answer(region.len())
}
