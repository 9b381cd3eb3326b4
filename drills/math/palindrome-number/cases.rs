fn generate(draw: &mut Draw) -> i32 {
    draw.int_like(x::RANGE, |rng| {
        let len = 1 + rng.below(10);
        let mut digits = rng.digits(len, 10);
        for at in 0..len / 2 {
            digits[len - 1 - at] = digits[at];
        }
        let mut sign = 1;
        match rng.below(8) {
            0 => sign = -1,
            1 => digits.push(0),
            2 | 3 => digits[rng.below(len)] = rng.int(0..=9),
            _ => {}
        }
        sign * digit_text(&digits).parse().unwrap_or(rng.int(x::RANGE))
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the greatest int", x::MAX),
        Large::new("the least int", x::MIN),
    ]
}

fn brute(x: i32) -> bool {
    let text = x.to_string();
    text.bytes().eq(text.bytes().rev())
}
