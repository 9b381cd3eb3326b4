/// Most ranges are short, and the rest reach to where the sum of two ends overflows.
fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.int_like(n::RANGE, |rng| match rng.below(8) {
        0 => rng.boundary_int(n::RANGE),
        1 => rng.int(n::MAX / 2..=n::MAX),
        _ => rng.len(1..=300) as i32,
    });
    let bad = draw.int_like(1..=n, |rng| match rng.chance(0.3) {
        true => rng.boundary_int(1..=n),
        false => rng.int(1..=n),
    });
    (n, bad)
}

fn small_space() -> Vec<(i32, i32)> {
    Vec::from_iter((1..=20).flat_map(|n| (1..=n).map(move |bad| (n, bad))))
}

fn large(_: &mut Rng) -> Vec<Large> {
    let sizes = [1000, n::MAX as usize];
    vec![
        Large::growing("the widest range", sizes, |n| (n, n / 5 * 2))
            .work_of(f64::log2)
            .exposes("tries-each-in-turn"),
        Large::new("the last of the widest range", (n::MAX, n::MAX)),
    ]
}

/// The secret is the answer.
fn brute(_: i32, bad: i32) -> i32 {
    bad
}
