fn generate(draw: &mut Draw) -> String {
    draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(s::LEN);
        if rng.chance(0.4) {
            return rng.text(len, s::ALPHABET);
        }
        let mut text = String::new();
        while text.len() < len {
            let piece = rng.pick(&["()", "()", "()", "(*", "*)", "*"]);
            text.insert_str(rng.below(text.len() + 1), piece);
        }
        let fault = rng.pick(&["", "", "(", ")", "((", "))", ")("]);
        text.insert_str(rng.below(text.len() + 1), fault);
        text
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    let (most, half) = (s::MAX_LEN, s::MAX_LEN / 2);
    vec![
        Large::new("many stars that cannot help", "*".repeat(most - 1) + "(")
            .exposes("every-choice-tried"),
        Large::new(
            "every star must close",
            "(".repeat(half) + &"*".repeat(half),
        ),
    ]
}

/// Keeps every possible number of open brackets, each as one bit.
fn brute(s: String) -> bool {
    let mut possible = 1_u128;
    for c in s.chars() {
        possible = match c {
            '(' => possible << 1,
            ')' => possible >> 1,
            _ => possible | (possible << 1) | (possible >> 1),
        };
    }
    possible & 1 == 1
}
