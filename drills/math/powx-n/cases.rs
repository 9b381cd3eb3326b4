/// The exponent stays small, so that slow code is told apart from wrong code.
fn generate(draw: &mut Draw) -> (f64, i32) {
    let most = draw.pick(&[150, 150, 400, 9999]);
    let x = f64::from(draw.uniform_int(-most..=most)) / 100.0;
    let mut n = draw.int(-40..=40);
    if x == 0.0 {
        n = n.max(1);
    }
    // An answer near zero would be within the tolerance of many wrong ones.
    while x != 0.0 && !(1e-3..9999.0).contains(&x.abs().powi(n)) {
        n /= 2;
    }
    (x, n)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let cases = [
        Large::growing("a large exponent", [100, 200_000], |n| (1.000_01, n as i32)).work(3),
        Large::new("the greatest exponent", (-1.000_000_001, n::MAX)),
        Large::new("the least exponent", (2.0, n::MIN)),
        Large::new("the least exponent, and minus one", (-1.0, n::MIN)),
        Large::new(
            "the least exponent, and nearly one",
            (1.000_000_001, n::MIN),
        ),
    ];
    cases
        .map(|case| case.exposes("one-factor-at-a-time"))
        .into()
}

fn valid(x: f64, n: i32) -> Validity {
    require(x.abs() < 100.0, "-100 < x < 100")?;
    require(x != 0.0 || n > 0, "x is not 0 unless n is positive")?;
    require(
        brute(x, n).abs() <= 10_000.0,
        "x^n is within 10,000 of zero",
    )
}

fn brute(x: f64, n: i32) -> f64 {
    x.powf(f64::from(n))
}
