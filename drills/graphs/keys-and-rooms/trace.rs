use crate::kit::tracing::*;

pub fn trace((rooms,): (Vec<Vec<usize>>,)) -> Trace {
    let mut trace = Trace::default();
    let entered = trace.flood([0], |&room: &usize| rooms[room].iter().copied());
    trace.with_answer(entered.len() == rooms.len())
}
