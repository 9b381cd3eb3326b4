/// `k` is mostly at or just beyond what some length yields.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    draw.amounts_with_target(ropes::LEN, ropes::MAX, k::RANGE, pieces, 1)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "long ropes, long pieces",
            (rng.ints(ropes::MAX_LEN, ropes::RANGE), ropes::MAX_LEN),
        )
        .exposes("every-length-tried"),
        Large::new(
            "the most rope and the most pieces",
            (vec![ropes::MAX; ropes::MAX_LEN], k::MAX),
        )
        .exposes("every-length-tried"),
    ]
}

fn brute(ropes: Vec<i32>, k: i32) -> Option<i32> {
    let longest = *ropes.iter().max()?;
    let enough = |&length: &i32| pieces(&ropes, length) >= i64::from(k);
    (longest <= 1000).then(|| (1..=longest).rfind(enough).unwrap_or(0))
}

fn pieces(ropes: &[i32], length: i32) -> i64 {
    ropes.iter().map(|rope| i64::from(rope / length)).sum()
}
