fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(x::RANGE, |rng| match rng.below(4) {
        0 => rng.int(x::RANGE),
        // Backwards, this is close to a limit.
        1 => (rng.int(1_000_000..=2_000_000) * 1000 + 412) * rng.pick(&[1, -1]),
        _ => rng.int(x::RANGE) >> rng.below(28),
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("ten digits that fit", x::MAX - 6),
        Large::new("ten digits that do not", x::MIN + 1),
    ]
}

fn brute(x: i32) -> i32 {
    let backwards = String::from_iter(x.unsigned_abs().to_string().chars().rev());
    backwards.parse().unwrap_or(0) * x.signum()
}
