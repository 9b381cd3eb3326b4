use crate::kit::tracing::*;

pub fn trace((code,): (String,)) -> Trace {
    let mut trace = Trace::default();
    let neighbours = dial_turns(&code);
    trace.step(&code, &neighbours);
    trace.with_answer(neighbours)
}
