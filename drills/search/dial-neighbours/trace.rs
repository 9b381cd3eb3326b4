use crate::drill::tracing::*;

pub fn trace((code,): (String,)) -> Trace {
    let mut trace = Trace::default();
    let neighbours = clicks(&code);
    trace.step(&code, &neighbours);
    trace.ending(neighbours)
}
