const WORDS: [&str; 8] = ["b", "a", "c", "ab", "ba", "aa", "zebra", "zebras"];

fn generate(draw: &mut Draw) -> (String, String) {
    let pattern = draw.text(pattern::LEN, "abcdez");
    let shift = draw.uniform_int(0..=7) as usize;
    let word_of = |letter: u8| WORDS[(usize::from(letter - b'a').min(5) + shift) % WORDS.len()];
    let mut words = Vec::from_iter(pattern.bytes().map(word_of));
    let at = draw.uniform_int(0..=words.len() as i32 - 1) as usize;
    let (old, first) = (words[at], words[0]);
    match draw.uniform_int(0..=8) {
        4 => words[at] = draw.pick(&WORDS),
        5 => words.push(old),
        6 => words.truncate(at.max(1)),
        7 | 8 => {
            words = Vec::from_iter(
                words
                    .iter()
                    .map(|&word| if word == old { first } else { word }),
            )
        }
        _ => {}
    }
    (pattern, words.join(" "))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let pattern = rng.text(pattern::MAX_LEN, LOWERCASE);
    let s = String::from_iter(pattern.chars().map(|letter| format!("longword{letter} ")));
    vec![Large::new(
        "the longest pattern",
        (pattern, s.trim_end().to_string()),
    )]
}

fn valid(_: String, s: String) -> Validity {
    require(
        !s.split(' ').any(str::is_empty),
        "single spaces part the words",
    )
}

fn brute(pattern: String, s: String) -> bool {
    let (letters, words) = (pattern.as_bytes(), Vec::from_iter(s.split(' ')));
    let agrees = |j: usize| (0..j).all(|i| (letters[i] == letters[j]) == (words[i] == words[j]));
    letters.len() == words.len() && (0..words.len()).all(agrees)
}
