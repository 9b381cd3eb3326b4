use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<String>,)) -> Trace {
    let mut trace = Trace::on_grid(grid.iter().map(|row| row.chars()));
    let mut index = Vec::new();
    for letter in ('A'..='Z').map(String::from) {
        let cells = trace.cells(&letter);
        let numbers = Vec::from_iter(cells.iter().map(|(r, c)| r * grid[0].len() + c));
        if !cells.is_empty() {
            trace.set_title(format!("the portals {letter}"));
            trace.flood(cells, |_| None);
            trace.accumulate("numbers", &numbers);
        }
        index.push(numbers);
    }
    trace.with_answer(index)
}
