use std::collections::HashSet;

use crate::kit::tracing::*;

pub fn trace((deadends, target): (HashSet<String>, String)) -> Trace {
    let mut trace = Trace::default();
    let is_alive = |code: &String| !deadends.contains(code);
    let found = trace.bfs(
        Some("0000".to_owned()).filter(is_alive),
        |code| dial_turns(code).into_iter().filter(is_alive),
        |code| *code == target,
    );
    trace.with_answer(found.distance)
}
