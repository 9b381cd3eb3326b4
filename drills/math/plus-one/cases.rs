fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.digits(digits::LEN, 10)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most nines", vec![digits::MAX; digits::MAX_LEN]),
        Large::new("the most digits", rng.digits(digits::MAX_LEN, 10)),
    ]
}

fn valid(digits: Vec<i32>) -> Validity {
    no_leading_zero(&digit_text(&digits))
}

fn brute(digits: Vec<i32>) -> Option<Vec<u8>> {
    let next = digit_text(&digits).parse::<u128>().ok()?.checked_add(1)?;
    Some(next.to_string().bytes().map(|digit| digit - b'0').collect())
}
