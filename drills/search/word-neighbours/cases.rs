use std::collections::HashSet;

use crate::kit::prelude::*;

const LONGEST: usize = 10;
const MOST_WORDS: usize = 5000;

pub struct Cases;

impl Spec for Cases {
    type Args = (String, Vec<String>);
    type Answer = Vec<String>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let alphabet = draw.pick(&["abz", LOWERCASE]);
        let word = draw.text(1..=LONGEST, alphabet);
        let words = draw.vec(0..=40, |draw| {
            draw.text_like(word.len()..=word.len(), alphabet, |rng| {
                altered(rng, &word, alphabet)
            })
        });
        (word, without_repeats(words))
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let word = rng.text(LONGEST, LOWERCASE);
        let near = (0..MOST_WORDS * 3).map(|_| altered(rng, &word, LOWERCASE));
        let mut words = without_repeats(near.collect());
        words.truncate(MOST_WORDS);
        vec![Large::new("thousands of similar words", (word, words))]
    }

    fn valid((word, words): Self::Args) -> Validity {
        within("the length of word", word.len(), 1..=LONGEST)?;
        within("the number of words", words.len(), 0..=MOST_WORDS)?;
        spelled_with("word", &word, LOWERCASE)?;
        spelled_with("words", &words.concat(), LOWERCASE)?;
        require(
            words.iter().all(|other| other.len() == word.len()),
            "all the words are as long as word",
        )?;
        all_distinct("the words", words)
    }

    fn brute((word, mut words): Self::Args) -> Option<Self::Answer> {
        words.retain(|other| {
            other
                .bytes()
                .zip(word.bytes())
                .filter(|(a, b)| a != b)
                .count()
                == 1
        });
        Some(words)
    }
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

fn without_repeats(mut words: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
    words
}
