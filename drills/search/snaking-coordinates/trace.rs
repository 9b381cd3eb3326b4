use crate::kit::tracing::*;

pub fn trace((n, number): (usize, usize)) -> Trace {
    // A board too large to draw is not worth making.
    let mut trace = match n {
        ..=30 => Trace::on_squares(&vec![vec![-1; n]; n]),
        _ => Trace::default(),
    };
    let (_, cell) = square(n, number);
    trace.flood([cell], |_| None);
    trace.accumulate("rows up", (number - 1) / n);
    trace.accumulate("steps in", (number - 1) % n);
    trace.with_answer(cell)
}
