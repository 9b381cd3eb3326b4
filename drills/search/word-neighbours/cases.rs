const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let alphabet = draw.pick(&["abz", word::ALPHABET]);
    let word = draw.text(word::LEN, alphabet);
    let words = draw.vec(0..=40, |draw| {
        draw.text_like(word.len()..=word.len(), alphabet, |rng| {
            altered(rng, &word, alphabet)
        })
    });
    (word, without_repeats(words))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let word = rng.text(word::MAX_LEN, word::ALPHABET);
    let near = (0..words::MAX_LEN * 3).map(|_| altered(rng, &word, word::ALPHABET));
    let mut words = without_repeats(near.collect());
    words.truncate(words::MAX_LEN);
    vec![Large::new("thousands of similar words", (word, words))]
}

fn brute(word: String, mut words: Vec<String>) -> Vec<String> {
    words.retain(|other| {
        other
            .bytes()
            .zip(word.bytes())
            .filter(|(a, b)| a != b)
            .count()
            == 1
    });
    words
}

/// The word with up to three letters drawn again, and now and then two swapped.
fn altered(rng: &mut Rng, word: &str, alphabet: &str) -> String {
    let mut word = word.as_bytes().to_vec();
    let len = word.len();
    for _ in 0..rng.pick(&[0, 1, 1, 1, 2, 2, 3]) {
        word[rng.below(len)] = rng.pick(alphabet.as_bytes());
    }
    if rng.chance(0.1) {
        word.swap(rng.below(len), rng.below(len));
    }
    word.into_iter().map(char::from).collect()
}
