const CASE_COUNT: usize = 200;

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        rng.ints(len, 0..=9)
    })]
}

fn brute(list: Vec<i32>) -> Vec<i32> {
    let mut grouped = Vec::new();
    for first in 0..2 {
        for at in (first..list.len()).step_by(2) {
            grouped.push(list[at]);
        }
    }
    grouped
}
