fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["abc", "abcdz", LOWERCASE]);
    let first = draw.text(word1::LEN, alphabet);
    let second = draw.text_like(word2::LEN, LOWERCASE, |rng| {
        let mut letters = Vec::from_iter(first.chars());
        for _ in 0..3 {
            let (a, b) = (rng.pick(&letters), rng.pick(&letters));
            let b = if rng.chance(0.08) { 'q' } else { b };
            for letter in &mut letters {
                if *letter == a || *letter == b {
                    *letter = if *letter == a { b } else { a };
                }
            }
        }
        rng.shuffle(&mut letters);
        match rng.below(6) {
            0 | 1 => letters[0] = rng.pick(&letters),
            2 => letters.push(letters[0]),
            _ => {}
        }
        String::from_iter(letters)
    });
    (first, second)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![Large::growing(
        "long words that are close",
        [3000, word1::MAX_LEN],
        |len| {
            let word = rng.text(len, LOWERCASE);
            let mirrored = word
                .bytes()
                .map(|letter| char::from(b'z' - (letter - b'a')));
            (String::from_iter(mirrored), word)
        },
    )]
}

/// Gives each letter of the first word its own partner that is as frequent in the second.
fn brute(first: String, second: String) -> bool {
    let mut free = Vec::from_iter(LOWERCASE.chars().filter(|&letter| first.contains(letter)));
    for letter in free.clone() {
        let count = first.matches(letter).count();
        match free
            .iter()
            .position(|&other| second.matches(other).count() == count)
        {
            Some(at) => free.remove(at),
            None => return false,
        };
    }
    first.len() == second.len()
}
