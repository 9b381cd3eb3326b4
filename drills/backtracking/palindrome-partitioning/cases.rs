const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> String {
    draw.mirrored_text(1..=8, s::ALPHABET)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most ways", "z".repeat(s::MAX_LEN)),
        Large::new("two letters in turn", "ab".repeat(s::MAX_LEN / 2)),
        Large::new("two letters at random", rng.text(s::MAX_LEN, "xy")),
    ]
}

/// Each bit of `cuts` says whether a piece ends after that letter.
fn brute(s: String) -> Vec<Vec<String>> {
    let mut ways = Vec::new();
    for cuts in 1_u32 << (s.len() - 1)..1 << s.len() {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for last in (0..s.len()).filter(|last| (cuts >> last) & 1 == 1) {
            pieces.push(s[start..=last].to_owned());
            start = last + 1;
        }
        if pieces.iter().all(|it| it.bytes().eq(it.bytes().rev())) {
            ways.push(pieces);
        }
    }
    ways
}
