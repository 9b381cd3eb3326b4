fn generate(draw: &mut Draw) -> String {
    draw.flat_expression(&['+', '*'], &[""])
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many products", [3000, s::MAX_LEN], |len| {
            rng.long_expression(len, "+dd*d")
        }),
        Large::new("one long product", "1*".repeat(s::MAX_LEN / 2 - 1) + "77"),
    ]
}

fn small_space() -> Vec<String> {
    every_text("023+*", 5)
}

fn valid(s: String) -> Validity {
    require(
        flat_value(&s).is_some(),
        "the expression is well formed, and its values fit in 32 bits",
    )
}

fn brute(s: String) -> Option<i32> {
    flat_value(&s)
}
