fn generate(draw: &mut Draw) -> (String, String) {
    let mut number = || match draw.chance(0.06) {
        true => "0".to_owned(),
        false => digit_text(&draw.digits(1..=25, 10)),
    };
    (number(), number())
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut number = |len| digit_text(&rng.digits(len, 10));
    vec![
        Large::new(
            "the longest numbers",
            (number(num1::MAX_LEN), number(num2::MAX_LEN)),
        ),
        Large::new(
            "the most nines",
            ("9".repeat(num1::MAX_LEN), "9".repeat(num2::MAX_LEN)),
        ),
        Large::new(
            "a long number and zero",
            (number(num1::MAX_LEN), "0".to_owned()),
        ),
    ]
}

fn valid(num1: String, num2: String) -> Validity {
    no_leading_zero(&num1).and(no_leading_zero(&num2))
}

fn brute(num1: String, num2: String) -> Option<String> {
    let product = u128::checked_mul(num1.parse().ok()?, num2.parse().ok()?)?;
    Some(product.to_string())
}
