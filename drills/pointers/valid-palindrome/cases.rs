/// A palindrome, perhaps with one flaw, in mixed case and with symbols mixed in.
fn generate(draw: &mut Draw) -> String {
    draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let all = [LOWERCASE, DIGITS].concat();
        let alphabet = rng.pick(&["ab", "az09", "0p1q", DIGITS, all.as_str()]);
        let len = rng.len(s::LEN);
        let mut core: Vec<char> = rng.text(len, alphabet).chars().collect();
        for i in 0..len / 2 {
            core[len - 1 - i] = core[i];
        }
        if rng.chance(0.7) {
            core[rng.below(len)] = rng.pick(&Vec::from_iter(alphabet.chars()));
        }
        let symbols = s::ALPHABET.replace(char::is_alphanumeric, "");
        let symbols = rng.pick(&[" ,.", "_ ", "@[`{/:", symbols.as_str()]);
        let mut s = String::new();
        for letter in core {
            s.push(rng.pick(&[letter, letter.to_ascii_uppercase()]));
            let gap = rng.pick(&[0, 0, 0, 1, 2]);
            s += &rng.text(gap, symbols);
        }
        if rng.chance(0.5) {
            s.chars().rev().collect()
        } else {
            s
        }
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half = rng.text(s::MAX_LEN / 2 - 1, s::ALPHABET);
    let mirrored = half.chars().rev().collect::<String>().to_uppercase();
    vec![
        Large::new("a long palindrome", format!("{half}aa{mirrored}")),
        Large::new("only the middle differs", format!("{half}ab{mirrored}")),
    ]
}

fn brute(s: String) -> bool {
    let mut kept = s.to_lowercase();
    kept.retain(char::is_alphanumeric);
    kept.chars().eq(kept.chars().rev())
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a very long palindrome",
        [30, 120_000],
        |len| {
            let half = rng.text(len / 2, "abC1 ,");
            String::from_iter(half.chars().chain(half.chars().rev()))
        },
    )]
}
