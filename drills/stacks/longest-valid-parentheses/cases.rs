fn generate(draw: &mut Draw) -> String {
    draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(0..=150) * 2 + rng.below(2);
        rng.text(len, s::ALPHABET)
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let lopsided = |len: usize| "(".repeat(len * 2 / 3) + &")".repeat(len / 3);
    vec![
        Large::growing("a deep nest, half closed", [900, s::MAX_LEN], lopsided)
            .exposes("scans-from-every-start"),
        Large::new("pairs side by side", "()".repeat(s::MAX_LEN / 2)),
        Large::new("random brackets", rng.text(s::MAX_LEN, s::ALPHABET)),
    ]
}

fn brute(s: String) -> usize {
    let mut best = 0;
    for start in 0..s.len() {
        let mut depth = 0;
        for (at, bracket) in s[start..].char_indices() {
            depth += if bracket == '(' { 1 } else { -1 };
            match depth {
                -1 => break,
                0 => best = best.max(at + 1),
                _ => {}
            }
        }
    }
    best
}
