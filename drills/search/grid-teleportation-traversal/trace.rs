use std::collections::HashMap;

use crate::kit::tracing::*;

pub fn trace((matrix,): (Vec<String>,)) -> Trace {
    let mut trace = Trace::on_grid(matrix.iter().map(|row| row.chars()));
    let goal = (matrix.len() - 1, matrix[0].len() - 1);
    let letters = String::from_iter('A'..='Z');
    let mut unused: HashMap<u8, Vec<Cell>> = letters
        .chars()
        .map(|letter| (letter as u8, trace.cells(&letter.to_string())))
        .collect();
    let found = trace.zero_one_bfs(
        [(0, 0)],
        |&(r, c)| unused.remove(&matrix[r].as_bytes()[c]).unwrap_or_default(),
        trace.steps_onto(&(letters + ".")),
        |&cell| cell == goal,
    );
    trace.with_answer(found.distance)
}
