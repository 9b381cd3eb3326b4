const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let list = |len| rng.ints(len, head::RANGE);
    vec![Large::growing("a long list", [1500, head::MAX_LEN], list).exposes("walks-to-the-tail")]
}

fn brute(list: Vec<i32>) -> Vec<i32> {
    let ends = list.iter().zip(list.iter().rev());
    ends.flat_map(|(&a, &b)| [a, b]).take(list.len()).collect()
}
