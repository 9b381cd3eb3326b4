fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    draw.ints_with_window(head::LEN, head::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let list = rng.ints(head::MAX_LEN, head::RANGE);
    vec![
        Large::new("many short groups", (&list, 3)),
        Large::new("one group of every node", (&list, head::MAX_LEN)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two long groups", [30, 60_000], |len| {
            (rng.ints(len, 0..=9), len / 2)
        }),
        Large::past_limits("very many groups", [30, 60_000], |len| {
            (rng.ints(len, 0..=9), 2)
        }),
    ]
}

fn brute(mut list: Vec<i32>, k: usize) -> Vec<i32> {
    for group in list.chunks_exact_mut(k) {
        group.reverse();
    }
    list
}
