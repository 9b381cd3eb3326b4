fn generate(draw: &mut Draw) -> String {
    let gaps: &[&str] = if draw.chance(0.4) {
        &["", " ", "  "]
    } else {
        &[""]
    };
    draw.flat_expression(&['+', '-', '*', '/'], gaps)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many terms", [6000, s::MAX_LEN], |len| {
            rng.long_expression(len, "+dd*d - ddd/d")
        }),
        Large::new(
            "one long term",
            "9*7/7*".to_owned() + &"3/3*".repeat(s::MAX_LEN / 16) + "2",
        ),
    ]
}

fn small_space() -> Vec<String> {
    every_text("23+-*/", 5)
}

fn valid(s: String) -> Validity {
    require(
        flat_value(&s).is_some(),
        "the expression is well formed, and its values exist and fit in 32 bits",
    )
}

fn brute(s: String) -> Option<i32> {
    flat_value(&s)
}
