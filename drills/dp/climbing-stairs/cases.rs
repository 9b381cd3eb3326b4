fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(n::RANGE, |rng| {
        rng.len(1..=n::MAX as usize) as i32 + rng.int(0..=13)
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("the longest staircase", n::MAX).exposes("steps-solved-again")]
}

/// For each number of double steps, chooses which of the moves they are.
fn brute(n: i32) -> i32 {
    let n = i64::from(n);
    let choose = |from: i64, count: i64| (0..count).fold(1, |ways, i| ways * (from - i) / (i + 1));
    (0..=n / 2)
        .map(|doubles| choose(n - doubles, doubles))
        .sum::<i64>() as i32
}
