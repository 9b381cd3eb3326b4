/// `k` is mostly at or just beyond what some length yields.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let longest = draw.pick(&[9, 30, 1000, ropes::MAX]);
    let ropes = draw.ints(ropes::LEN, 1..=longest);
    let k = draw.int_like(k::RANGE, |rng| {
        if rng.chance(0.15) {
            return rng.boundary_int(k::RANGE);
        }
        let rope = rng.pick(&ropes);
        let count = pieces(&ropes, rng.boundary_int(1..=rope)) + rng.pick(&[0, 0, 1]);
        count.min(k::MAX.into()) as i32
    });
    (ropes, k)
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
