/// The numbers stay small, so that slow code is told apart from wrong code.
fn generate(draw: &mut Draw) -> (i32, i32) {
    let factor = draw.int(1..=60);
    let a = if draw.chance(0.12) {
        0
    } else {
        draw.int(-90..=90)
    };
    let b = draw.int(-90..=90);
    (
        a * factor,
        if a == 0 && b == 0 { factor } else { b * factor },
    )
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("two neighbours", [100, 200_000], |a| (a, a - 1))
            .work(3)
            .exposes("linear-search"),
        Large::new("the extremes", (a::MIN, b::MAX - 1)).exposes("linear-search"),
        Large::new("the most steps", (433_494_437, -701_408_733)).exposes("linear-search"),
        Large::new("a huge divisor", (a::MIN, b::MIN / 4 * 3)).exposes("linear-search"),
    ]
}

fn valid(a: i32, b: i32) -> Validity {
    require(a != 0 || b != 0, "a and b are not both 0")
}

fn brute(a: i32, b: i32) -> Option<Vec<i32>> {
    let most = Some(a.abs().max(b.abs())).filter(|most| *most <= 100_000)?;
    let divisor = (1..=most).rfind(|divisor| a % divisor == 0 && b % divisor == 0)?;
    let (a, b) = (a / divisor, b / divisor);
    Some(vec![a, b].max(vec![-a, -b]))
}
