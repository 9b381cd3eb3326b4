use std::collections::HashSet;

use crate::kit::tracing::*;

pub fn trace((start, target, modulus, forbidden): (usize, usize, usize, HashSet<usize>)) -> Trace {
    let mut trace = Trace::default();
    let is_allowed = |x: &usize| !forbidden.contains(x);
    let moves = |x: &usize| {
        [2 * x % modulus, (3 * x + 1) % modulus]
            .into_iter()
            .filter(is_allowed)
    };
    let found = trace.bfs(Some(start).filter(is_allowed), moves, |&x| x == target);
    trace.with_answer(found.distance)
}
