/// Each value of one sorted list goes to the first list, the second or both.
fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    for value in draw.ascending_ints(first::LEN, first::RANGE) {
        let side = draw.uniform_int(0..=2);
        if side != 1 {
            first.push(value);
        }
        if side != 0 {
            second.push(value);
        }
    }
    (first, second)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let overlapping = |len: usize| rng.sorted_rows(2, len, 0..=2 * len as i32);
    vec![
        Large::growing(
            "two long lists that overlap",
            [1000, first::MAX_LEN],
            overlapping,
        )
        .exposes("searched-from-the-start"),
    ]
}

fn brute(mut first: Vec<i32>, mut second: Vec<i32>) -> Vec<i32> {
    first.retain(|value| {
        let at = second.iter().position(|other| other == value);
        at.map(|at| second.remove(at)).is_some()
    });
    first
}
