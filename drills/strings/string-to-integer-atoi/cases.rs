fn generate(draw: &mut Draw) -> String {
    draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let spaces = " ".repeat(rng.pick(&[0, 0, 1, 3]));
        let sign = rng.pick(&[
            "", "", "", "", "-", "-", "-", "-", "+", "+", "+-", "--", "-+", "- ", "a", ".",
        ]);
        let zeros = "0".repeat(rng.pick(&[0, 0, 0, 0, 1, 20]));
        let len = rng.pick(&[0, 1, 2, 2, 3, 5, 9, 10, 11, 20, 25, 40]);
        let digits = match rng.chance(0.15) {
            true => ((1 << 31) + i64::from(rng.int(-2..=2))).to_string(),
            false => rng.text(len, DIGITS),
        };
        let rest = rng.pick(&["", "", "", " ", " 7", " 42", ".5", "e3", "-1", "+2", "Kg 9"]);
        [&spaces, sign, &zeros, &digits, rest].concat()
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    let padded = |filler: &str| filler.repeat(s::MAX_LEN - 2) + "42";
    vec![
        Large::new("the most digits", padded("9")),
        Large::new("the most zeros", padded("0")),
        Large::new("the most spaces", padded(" ")),
    ]
}

fn small_space() -> Vec<String> {
    every_text("1- +a", 4)
}

/// The longest start that the library reads as a number.
fn brute(s: String) -> i32 {
    let s = s.trim_start();
    for len in (1..=s.len()).rev() {
        let start = &s[..len];
        // A cast from a float stops at the ends of the range.
        if let Ok(number) = start.parse::<f64>()
            && !start.contains(|c: char| c == '.' || c.is_alphabetic())
        {
            return number as i32;
        }
    }
    0
}
