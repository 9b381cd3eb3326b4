//! Lowercase words that repeat, extend and cut short one another, as drills on tries need.

use std::ops::RangeInclusive;

use super::calls::{CallArgs, call_args};
use crate::drill::constraints::alphabets::LOWERCASE;
use crate::random::{Draw, Rng};

const MOST_CALLS: usize = 120;

impl Draw {
    /// Words of 1 to `longest` letters, most of which start like an earlier one.
    pub fn prefix_words(&mut self, count: RangeInclusive<usize>, longest: usize) -> Vec<String> {
        let mut pool = WordPool::new(self, longest);
        self.vec(count, |draw| pool.add_word(draw))
    }

    /// Calls of these methods, each with one such word. The first method is the one that adds a
    /// word, and it is called first.
    pub fn word_calls<'m>(
        &mut self,
        methods: &[&'m str],
        longest: usize,
    ) -> Vec<(&'m str, String)> {
        let mut pool = WordPool::new(self, longest);
        let how_many = |rng: &mut Rng| vec![(); 2 * rng.len(1..=MOST_CALLS / 2)];
        self.vec_like(1..=MOST_CALLS, how_many, |draw, ()| {
            let method = draw.pick(if pool.words.is_empty() {
                &methods[..1]
            } else {
                methods
            });
            let word = if method == methods[0] {
                pool.add_word(draw)
            } else {
                pool.similar_word(draw)
            };
            (method, word)
        })
    }
}

/// The arguments of a class drill whose constructor takes nothing and whose methods take a word.
pub fn word_call_args<'m>(
    class: &str,
    calls: impl IntoIterator<Item = (&'m str, String)>,
) -> CallArgs<String> {
    let calls = calls.into_iter().map(|(method, word)| (method, vec![word]));
    call_args(class, Vec::new(), calls.collect())
}

struct WordPool {
    letters: Vec<char>,
    longest: usize,
    words: Vec<String>,
}

impl WordPool {
    fn new(draw: &mut Draw, longest: usize) -> Self {
        let letters = draw
            .pick(&["ab", "abc", "amz", LOWERCASE])
            .chars()
            .collect();
        Self {
            letters,
            longest,
            words: Vec::new(),
        }
    }

    fn add_word(&mut self, draw: &mut Draw) -> String {
        let word = self.similar_word(draw);
        self.words.push(word.clone());
        word
    }

    /// Mostly an earlier word, perhaps shortened or extended, and otherwise a new one.
    fn similar_word(&self, draw: &mut Draw) -> String {
        let (mut word, added) = if !self.words.is_empty() && draw.chance(0.75) {
            let mut word = draw.pick(&self.words);
            word.truncate(
                word.len()
                    .saturating_sub(draw.pick(&[0, 0, 0, 1, 1, 2]))
                    .max(1),
            );
            (word, draw.pick(&[0, 0, 0, 1, 1, 2]))
        } else {
            (
                String::new(),
                draw.pick(&[1, 1, 2, 2, 2, 3, 3, 3, 4, 6, 25]),
            )
        };
        word.extend((0..added).map(|_| draw.pick(&self.letters)));
        word.truncate(self.longest);
        word
    }
}
