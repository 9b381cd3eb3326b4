use std::collections::HashSet;

use crate::kit::tracing::*;

pub fn trace((word, words): (String, HashSet<String>)) -> Trace {
    let mut trace = Trace::default();
    let neighbours = one_letter_from(&word, |other| words.contains(other));
    trace.step(&word, &neighbours);
    trace.with_answer(neighbours)
}
