fn generate(draw: &mut Draw) -> (String, String) {
    (
        digit_text(&draw.digits(a::LEN, 2)),
        digit_text(&draw.digits(b::LEN, 2)),
    )
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut number = |len| digit_text(&rng.digits(len, 2));
    vec![
        Large::new(
            "the longest numbers",
            (number(a::MAX_LEN), number(b::MAX_LEN)),
        ),
        Large::new(
            "a carry through every column",
            ("1".to_owned(), "1".repeat(b::MAX_LEN)),
        ),
    ]
}

fn valid(a: String, b: String) -> Validity {
    no_leading_zero(&a).and(no_leading_zero(&b))
}

fn brute(a: String, b: String) -> Option<String> {
    let value = |text: &str| u128::from_str_radix(text, 2).ok();
    Some(format!("{:b}", value(&a)?.checked_add(value(&b)?)?))
}
