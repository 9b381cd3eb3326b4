/// The numbers stay small, so that slow code is told apart from wrong code.
fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(0..=800, |rng| {
        let power = rng.pick(&[5, 25, 125, 625]);
        let options = [
            power,
            power - 1,
            rng.int(0..=130),
            rng.int(0..=800),
            rng.int(0..=800),
            rng.int(0..=800),
        ];
        rng.pick(&options)
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("just below the greatest power of 5", 3124),
        Large::new("the greatest power of 5", 3125),
        Large::new("the greatest number", n::MAX),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a huge number", [100, 100_000_000], |n| n)
            .work_of(f64::ln)
            .exposes("each-factor-visited"),
    ]
}

fn small_space() -> Vec<i32> {
    (0..=130).collect()
}

/// Counts the twos and the fives in each factor.
fn brute(n: i32) -> i32 {
    let (mut twos, mut fives) = (0, 0);
    for mut factor in 1..=n {
        twos += factor.trailing_zeros() as i32;
        while factor % 5 == 0 {
            factor /= 5;
            fives += 1;
        }
    }
    i32::min(twos, fives)
}
