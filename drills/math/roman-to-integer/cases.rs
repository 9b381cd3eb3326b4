fn generate(draw: &mut Draw) -> String {
    roman_numeral(draw.uniform_int(1..=3999) as usize)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the longest numeral", roman_numeral(3888)),
        Large::new("the greatest value", roman_numeral(3999)),
    ]
}

fn valid(s: String) -> Validity {
    require(
        roman_numeral(brute(s.clone())) == s,
        "s is a standard numeral",
    )
}

/// Reads one decimal digit at a time.
fn brute(s: String) -> usize {
    let (mut rest, mut value) = (s.as_str(), 0);
    for spellings in ROMAN_PLACES {
        let digit = spellings
            .iter()
            .rposition(|it| rest.starts_with(it))
            .unwrap_or(0);
        rest = &rest[spellings[digit].len()..];
        value = value * 10 + digit;
    }
    value
}
