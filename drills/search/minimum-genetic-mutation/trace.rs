use crate::kit::tracing::*;

pub fn trace((start, end, bank): (String, String, Vec<String>)) -> Trace {
    let mutations = |gene: &String| {
        let differences = |other: &str| {
            gene.bytes()
                .zip(other.bytes())
                .filter(|(a, b)| a != b)
                .count()
        };
        Vec::from_iter(bank.iter().filter(|other| differences(other) == 1).cloned())
    };
    let mut trace = Trace::default();
    let found = trace.bfs([start], mutations, |gene| *gene == end);
    trace.with_answer(found.distance)
}
