/// The letters come from a window that drifts along a shuffled alphabet.
fn generate(draw: &mut Draw) -> String {
    draw.text_like(s::LEN, LOWERCASE, |rng| {
        let mut letters = Vec::from_iter(LOWERCASE.chars());
        rng.shuffle(&mut letters);
        let (mut text, mut from, width) = (String::new(), 0, rng.pick(&[2, 3, 4]));
        for _ in 0..rng.len(s::LEN) {
            from += rng.pick(&[0, 0, 0, 0, 0, 1, width]);
            text.push(letters[(from + rng.below(width)).min(letters.len() - 1)]);
        }
        text
    })
}

/// Cuts wherever the two sides share no letter.
fn brute(s: String) -> Vec<i32> {
    let (mut lengths, mut start) = (Vec::new(), 0);
    for cut in 1..=s.len() {
        if !s[..cut].chars().any(|letter| s[cut..].contains(letter)) {
            lengths.push((cut - start) as i32);
            start = cut;
        }
    }
    lengths
}
