/// Copies of one piece, sometimes with a letter changed or added.
fn generate(draw: &mut Draw) -> (String, String) {
    let letters = draw.pick(&["AB", "ABC", str1::ALPHABET]);
    let piece = draw.text(1..=6, letters);
    let mut copies = || {
        let mut text = piece.repeat(draw.uniform_int(1..=9) as usize);
        if draw.chance(0.25) {
            let at = draw.uniform_int(0..=text.len() as i32) as usize;
            let end = text.len().min(at + 1);
            text.replace_range(at..end, &draw.text(1..=1, letters));
        }
        text
    };
    (copies(), copies())
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let piece = rng.text(str1::MAX_LEN / 20, str1::ALPHABET);
    let (longest, shorter) = ("A".repeat(str1::MAX_LEN), "A".repeat(str2::MAX_LEN - 1));
    vec![
        Large::new("a long piece", (piece.repeat(20), piece.repeat(12))),
        Large::new("lengths that differ by one", (&longest, &shorter)),
        Large::new(
            "only the last letter differs",
            (&longest, shorter.clone() + "B"),
        ),
    ]
}

fn small_space() -> Vec<(String, String)> {
    let texts = every_text("AB", 4);
    every_pair(&texts, &texts)
}

fn brute(str1: String, str2: String) -> String {
    let divides = |piece: &str, text: &str| piece.repeat(text.len() / piece.len()) == text;
    let mut prefixes = (1..=str1.len()).map(|len| &str1[..len]);
    let longest = prefixes.rfind(|piece| divides(piece, &str1) && divides(piece, &str2));
    longest.unwrap_or_default().to_owned()
}
