const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (String, String) {
    let s = draw.text(s::LEN, s::ALPHABET);
    let t = draw.text_like(t::LEN, t::ALPHABET, |rng| {
        let mut letters = s.clone().into_bytes();
        rng.shuffle(&mut letters);
        let (last, known) = (letters.len() - 1, rng.pick(&letters));
        match rng.below(12) {
            0 => letters.truncate(last.max(1)),
            1 => letters.push(known),
            2 | 3 => letters[0] = known,
            4 => letters[0] = rng.pick(t::ALPHABET.as_bytes()),
            // The sum of the letters stays the same.
            5 | 6 if letters[0] < b'z' && letters[last] > b'a' => {
                letters[0] += 1;
                letters[last] -= 1;
            }
            _ => {}
        }
        rng.shuffle(&mut letters);
        letters.into_iter().map(char::from).collect()
    });
    (s, t)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let s = rng.text(s::MAX_LEN, s::ALPHABET);
    let t: String = s.chars().rev().collect();
    let shared = rng.text(s::MAX_LEN - 256, s::ALPHABET);
    let apart = ["y", "z"].map(|letter| shared.clone() + &letter.repeat(256));
    vec![
        Large::new("the longest anagrams", (s, t)),
        Large::new("long texts whose counts differ by 256", apart),
    ]
}

fn brute(s: String, t: String) -> bool {
    let (mut s, mut t) = (s.into_bytes(), t.into_bytes());
    s.sort_unstable();
    t.sort_unstable();
    s == t
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("long anagrams", [30, 120_000], |len| {
        let s = rng.text(len, s::ALPHABET);
        (String::from_iter(s.chars().rev()), s)
    })]
}
