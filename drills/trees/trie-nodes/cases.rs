use std::collections::HashSet;

use crate::kit::prelude::*;

const WORDS: usize = 1000;
const LETTERS: usize = 50;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>,);
    type Answer = usize;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.prefix_words(0..=WORDS, LETTERS),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut words = |alphabet| {
            (0..WORDS)
                .map(|_| rng.text(LETTERS, alphabet))
                .collect::<Vec<_>>()
        };
        vec![
            Large::new("long words that share little", (words(LOWERCASE),)),
            Large::new("long words of two letters", (words("az"),)),
        ]
    }

    fn valid((words,): Self::Args) -> Validity {
        within("the number of words", words.len(), 0..=WORDS)?;
        words.iter().try_for_each(|word| {
            within("the length of a word", word.len(), 1..=LETTERS)?;
            spelled_with("a word", word, LOWERCASE)
        })
    }

    fn brute((words,): Self::Args) -> Option<usize> {
        let prefixes = words
            .iter()
            .flat_map(|word| (1..=word.len()).map(|len| &word[..len]));
        Some(prefixes.collect::<HashSet<_>>().len())
    }
}
