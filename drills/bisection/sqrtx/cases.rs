/// Most values are a square or next to one, where the answer changes.
fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(x::RANGE, |rng| {
        let most = rng.pick(&[12, 100, 1000, x::MAX.isqrt()]);
        let root = rng.int(0..=most);
        match rng.below(6) {
            0 => rng.boundary_int(x::RANGE),
            1 => rng.int(0..=root * root),
            _ => root * root + rng.int(-1..=1),
        }
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        // Neither is a square, so that no search ends early on one and not the other.
        Large::growing("the greatest value", [200, x::MAX as usize], |x| x)
            .work_of(f64::log2)
            .exposes("tries-each-in-turn"),
        Large::new("just below the greatest value", x::MAX - 1),
    ]
}

fn brute(x: i32) -> i32 {
    x.isqrt()
}
