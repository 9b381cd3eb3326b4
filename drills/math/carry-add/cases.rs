fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>, i32) {
    let base = draw.int(base::RANGE);
    let (mut a, mut b) = (draw.digits(1..=40, base), draw.digits(1..=40, base));
    a.reverse();
    b.reverse();
    (a, b, base)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut number = |len| {
        let mut digits = rng.digits(len, base::MAX);
        digits.reverse();
        digits
    };
    vec![
        Large::growing("two long numbers", [200, a::MAX_LEN], |len| {
            (number(len), number(len), base::MAX)
        }),
        Large::new(
            "a carry through every column",
            (vec![1], vec![1; b::MAX_LEN], base::MIN),
        ),
    ]
}

fn valid(a: Vec<i32>, b: Vec<i32>, _: i32) -> Validity {
    let is_trimmed = |digits: &[i32]| digits == [0] || !digits.ends_with(&[0]);
    require(is_trimmed(&a) && is_trimmed(&b), "only [0] ends in 0")
}

/// Goes by way of the numbers themselves, where they fit.
fn brute(a: Vec<i32>, b: Vec<i32>, base: i32) -> Option<Vec<i32>> {
    let mut sum = 0;
    for digits in [a, b] {
        sum += u128::from_str_radix(
            &String::from_iter(digit_text(&digits).chars().rev()),
            base as u32,
        )
        .ok()
        .filter(|value| *value < u128::MAX / 2)?;
    }
    let base = base as u128;
    let len = sum.max(1).ilog(base) + 1;
    Some(
        (0..len)
            .map(|place| (sum / base.pow(place) % base) as i32)
            .collect(),
    )
}
