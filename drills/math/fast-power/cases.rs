/// The exponent stays small, so that slow code is told apart from wrong code.
fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let base = draw.int(base::RANGE);
    if draw.chance(0.06) {
        return (base, 0, modulus::MIN);
    }
    (base, draw.int(0..=2000), draw.int(modulus::RANGE))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let prime = 9_999_991;
    let (base, exponent) = (
        rng.int(base::RANGE),
        rng.int(exponent::MAX / 2..=exponent::MAX),
    );
    vec![
        Large::growing("a large exponent", [100, 200_000], |exponent| {
            (3, exponent, prime)
        })
        .work(3)
        .exposes("one-factor-at-a-time"),
        Large::new(
            "the greatest exponent",
            (base::MAX - 1, exponent::MAX, prime),
        )
        .exposes("one-factor-at-a-time"),
        Large::new("the greatest modulus", (base, exponent, modulus::MAX))
            .exposes("one-factor-at-a-time"),
    ]
}

fn brute(base: i64, exponent: i32, modulus: i64) -> Option<i64> {
    (exponent <= 100_000)
        .then(|| (0..exponent).fold(1 % modulus, |power, _| power * base % modulus))
}
