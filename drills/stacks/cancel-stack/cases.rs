fn generate(draw: &mut Draw) -> String {
    draw.mirrored_text(s::LEN, s::ALPHABET)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mirrored = |len: usize| "ab".repeat(len / 4) + &"ba".repeat(len / 4);
    vec![
        Large::growing("one long chain of deletions", [3000, s::MAX_LEN], mirrored)
            .exposes("searches-again"),
        Large::new("random letters", rng.text(s::MAX_LEN, "abc")),
    ]
}

/// Deletes the last pair until there is none.
fn brute(mut s: String) -> String {
    while let Some(at) = s.as_bytes().windows(2).rposition(|pair| pair[0] == pair[1]) {
        s.replace_range(at..at + 2, "");
    }
    s
}
