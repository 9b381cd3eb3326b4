/// The starting terms need code of their own, so they come up often.
fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(n::RANGE, |rng| {
        let most = rng.pick(&[2, 20, n::MAX]);
        rng.int(n::MIN..=most)
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("the last index", n::MAX).exposes("terms-found-again")]
}

/// Term n counts the ordered sums of ones, twos and threes that make n - 1.
fn brute(n: i64) -> i64 {
    let choose = |from: i64, count: i64| (0..count).fold(1, |ways, i| ways * (from - i) / (i + 1));
    let mut sums = 0;
    for threes in 0..n {
        for twos in 0..n {
            let ones = n - 1 - 3 * threes - 2 * twos;
            if ones >= 0 {
                sums += choose(ones + twos + threes, threes) * choose(ones + twos, twos);
            }
        }
    }
    sums
}
