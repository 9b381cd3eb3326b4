use std::collections::HashSet;

use crate::kit::tracing::*;

pub fn trace((begin, end, words): (String, String, HashSet<String>)) -> Trace {
    let mut trace = Trace::default();
    let found = trace.bfs(
        [begin],
        |word| one_letter_from(word, |other| words.contains(other)),
        |word| *word == end,
    );
    // The answer counts words, and is 0 where there is no ladder.
    trace.with_answer(found.distance + 1)
}
