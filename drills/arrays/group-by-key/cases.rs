use crate::kit::prelude::*;

const MOST_WORDS: usize = 5000;
const LONGEST: usize = 10;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>,);
    type Answer = Vec<Vec<String>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let alphabet = draw.pick(&["ab", "abc", "abcd", "ayz", LOWERCASE]);
        let longest = draw.pick(&[2, 3, 4, LONGEST]);
        (draw.vec(1..=MOST_WORDS, |draw| draw.text(1..=longest, alphabet)),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let word = |_| {
            let len = 1 + rng.below(LONGEST);
            rng.text(len, LOWERCASE)
        };
        let words: Vec<String> = (0..MOST_WORDS).map(word).collect();
        vec![Large::new("the most words", (words,))]
    }

    fn valid((words,): Self::Args) -> Validity {
        within("the number of words", words.len(), 1..=MOST_WORDS)?;
        words.iter().try_for_each(|word| {
            within("the length of a word", word.len(), 1..=LONGEST)?;
            spelled_with("a word", word, LOWERCASE)
        })
    }

    fn brute((mut words,): Self::Args) -> Option<Vec<Vec<String>>> {
        let mut groups = Vec::new();
        while let Some(leader) = words.first().cloned() {
            let (first, last) = (&leader[..1], &leader[leader.len() - 1..]);
            let (group, rest): (Vec<_>, Vec<_>) = words
                .into_iter()
                .partition(|word| word.starts_with(first) && word.ends_with(last));
            groups.push(group);
            words = rest;
        }
        Some(groups)
    }
}
