use crate::kit::prelude::*;

const CALLS: usize = 30_000;
const LETTERS: usize = 2000;
const METHODS: [&str; 3] = ["insert", "search", "startsWith"];

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>, Vec<Vec<String>>);
    type Answer = Vec<Option<bool>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let methods = ["insert", "insert", "search", "search", "startsWith"];
        word_call_args("Trie", draw.word_calls(&methods, LETTERS))
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let long = rng.text(LETTERS, LOWERCASE);
        let cut = |call: usize| (METHODS[call % 3], long[..LETTERS - call / 2].to_owned());
        let changes = [
            (LETTERS - 1, "a"),
            (LETTERS - 1, "z"),
            (LETTERS - 50, "a"),
            (LETTERS - 50, "z"),
        ];
        let near_misses = changes.into_iter().flat_map(|(at, letter)| {
            let mut word = long.clone();
            word.replace_range(at..=at, letter);
            [("search", word.clone()), ("startsWith", word)]
        });
        let longest = (0..12).map(cut).chain(near_misses);
        let few_inserts = |call: usize| {
            let method = if call.is_multiple_of(100) {
                0
            } else {
                1 + call % 2
            };
            (METHODS[method], rng.text(1 + call % 7, "abz"))
        };
        vec![
            Large::new("the longest words", word_call_args("Trie", longest)),
            Large::new(
                "the most calls",
                word_call_args("Trie", (0..CALLS).map(few_inserts)),
            ),
            Large::growing("many words, then many prefixes", [200, 6000], |calls| {
                let method = |call| {
                    if call < calls / 2 {
                        "insert"
                    } else {
                        "startsWith"
                    }
                };
                word_call_args(
                    "Trie",
                    (0..calls).map(|call| (method(call), rng.text(5, LOWERCASE))),
                )
            })
            .exposes("scans-all-words"),
        ]
    }

    fn valid((_, lists): Self::Args) -> Validity {
        within("the number of calls", lists.len() - 1, 0..=CALLS)?;
        lists.iter().flatten().try_for_each(|word| {
            within("the length of a word", word.len(), 1..=LETTERS)?;
            spelled_with("a word", word, LOWERCASE)
        })
    }

    fn brute((calls, lists): Self::Args) -> Option<Self::Answer> {
        let mut words: Vec<&String> = Vec::new();
        let answers = calls
            .iter()
            .zip(&lists)
            .map(|(call, list)| match call.as_str() {
                "search" => Some(words.contains(&&list[0])),
                "startsWith" => Some(words.iter().any(|word| word.starts_with(&list[0]))),
                _ => {
                    words.extend(list);
                    None
                }
            });
        Some(answers.collect())
    }
}
