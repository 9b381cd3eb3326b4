const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let letters = draw.pick(&["ab", "ab", "abc", "abc", "wxyz", s::ALPHABET]);
    let words = draw.vec_like(
        1..=40,
        |rng| related_words(rng, letters),
        |draw, word| draw.text_like(word_dict::ITEM_LEN, letters, |_| word),
    );
    let words = without_repeats(words);
    let s = draw.text_like(s::LEN, letters, |rng| {
        let mut s: String = (0..rng.len(1..=40)).map(|_| rng.pick(&words)).collect();
        if rng.chance(0.7) {
            let at = rng.below(s.len());
            s.replace_range(at..at + rng.below(2), &rng.text(1, letters));
        }
        s
    });
    (s, words)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let runs: Vec<String> = word_dict::ITEM_LEN.map(|len| "a".repeat(len)).collect();
    let numbers = rng.distinct(word_dict::MAX_LEN, 0..=999_999);
    let spell = |number: &i32| {
        number
            .to_string()
            .bytes()
            .map(|digit| char::from(digit - b'0' + b'a'))
            .collect()
    };
    let words: Vec<String> = numbers.iter().map(spell).collect();
    let sentence: String = (0..50).map(|_| rng.pick(&words)).collect();
    vec![
        Large::new(
            "countless ways into a dead end",
            (format!("{}b{}", "a".repeat(150), "a".repeat(149)), runs),
        )
        .exposes("places-solved-again"),
        Large::new("a full dictionary", (sentence, words)),
        Large::new("many words fit, and few lead on", among_decoys(rng)),
    ]
}

fn brute(s: String, words: Vec<String>) -> Option<bool> {
    (s.len() <= 24).then(|| splits(&s, &words))
}

/// Words of which many begin with another, so that there is a choice to get wrong.
fn related_words(rng: &mut Rng, letters: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for _ in 0..rng.len(1..=39) + rng.below(2) {
        let stem = if !words.is_empty() && rng.chance(0.5) {
            rng.pick(&words)
        } else {
            String::new()
        };
        let len = rng.pick(&[1, 1, 2, 2, 2, 3, 3, 5]);
        words.push(stem + &rng.text(len, letters));
    }
    // With every letter a word, every string splits.
    if rng.chance(0.7) {
        words.retain(|word| *word != letters[..1]);
    }
    rng.shuffle(&mut words);
    words
}

/// Words of ten letters in a row. Decoys, both shorter and longer, start or end where each does;
/// their other end is at an even or an odd place respectively, so that they do not join up.
fn among_decoys(rng: &mut Rng) -> (String, Vec<String>) {
    let s = rng.text(s::MAX_LEN, s::ALPHABET);
    let mut words = Vec::new();
    for cut in (0..=s.len()).step_by(10) {
        let starting = [4, 6, 8, 10, 12, 14, 16, 18].map(|len| s.get(cut..cut + len));
        let ending = [3, 5, 7, 9, 11, 13, 15, 17, 19].map(|len| s.get(cut.checked_sub(len)?..cut));
        words.extend(
            starting
                .into_iter()
                .chain(ending)
                .flatten()
                .map(String::from),
        );
    }
    words.sort_unstable();
    words.dedup();
    rng.shuffle(&mut words);
    (s, words)
}

/// Tries every last word.
fn splits(s: &str, words: &[String]) -> bool {
    let mut rests = words.iter().filter_map(|word| s.strip_suffix(word));
    s.is_empty() || rests.any(|rest| splits(rest, words))
}

fn small_space() -> Vec<(String, Vec<&'static str>)> {
    every_pair(
        &every_text("ab", 5),
        &every_list(&["a", "b", "aa", "ab", "ba", "aab"], 2),
    )
}
