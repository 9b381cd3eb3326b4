fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>, i32) {
    let most = draw.pick(&[9, 9, 50, pay_a::MAX]);
    let days = draw.vec(pay_a::LEN, |draw| {
        (draw.uniform_int(0..=most), draw.uniform_int(0..=most))
    });
    let (pay_a, pay_b) = days.into_iter().unzip();
    (pay_a, pay_b, draw.int(0..=most))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let highest = vec![pay_a::MAX; pay_a::MAX_LEN];
    vec![
        Large::growing("random pay", [600, pay_a::MAX_LEN], |days| {
            (
                rng.ints(days, pay_a::RANGE),
                rng.ints(days, pay_b::RANGE),
                fee::MAX / 4,
            )
        }),
        Large::new("the highest pay", (highest.clone(), highest, fee::MAX)),
    ]
}

/// Tries every plan. A set bit is a day in job B.
fn brute(pay_a: Vec<i32>, pay_b: Vec<i32>, fee: i32) -> Option<i32> {
    if pay_a.len() > 10 {
        return None;
    }
    let mut best = 0;
    for plan in 0..1 << pay_a.len() {
        let job = |day: usize| (plan >> day) & 1;
        let mut total = 0;
        for (day, &a) in pay_a.iter().enumerate() {
            total += if job(day) == 0 { a } else { pay_b[day] };
            if day > 0 && job(day) != job(day - 1) {
                total -= fee;
            }
        }
        best = best.max(total);
    }
    Some(best)
}
