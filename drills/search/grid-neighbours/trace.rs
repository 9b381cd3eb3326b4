use crate::kit::tracing::*;

pub fn trace((rows, cols, row, col): (usize, usize, usize, usize)) -> Trace {
    // A board too large to draw is not worth making.
    let mut trace = match rows * cols {
        ..=900 => Trace::on_grid(vec![vec!['.'; cols]; rows]),
        _ => Trace::default(),
    };
    let neighbours: Vec<Cell> = sides((row, col), rows, cols).collect();
    trace.step(&(row, col), &neighbours);
    trace.with_answer(neighbours)
}
