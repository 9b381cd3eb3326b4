const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(x::RANGE, |rng| rng.int(x::RANGE) >> rng.below(28))
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the greatest int", x::MAX),
        Large::new("its negative", -x::MAX),
    ]
}

fn brute(x: i32) -> i32 {
    let mut text = x.to_string();
    text.retain(|symbol| "-13579".contains(symbol));
    text.parse().unwrap_or(0)
}
