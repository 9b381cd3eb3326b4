//! Strings, among them palindromes and similar pairs, which random letters seldom make.

use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

impl Draw {
    /// Text in the patterns of `Rng::patterned_ints`, so it often has few letters or is mirrored.
    pub fn text(&mut self, len: RangeInclusive<usize>, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let indices = self.ints(len, 0..=letters.len() as i32 - 1);
        spell(&indices, &letters)
    }

    /// The proposed text, clamped to the limits.
    pub fn text_like(
        &mut self,
        len: RangeInclusive<usize>,
        alphabet: &str,
        propose: impl FnOnce(&mut Rng) -> String,
    ) -> String {
        let wanted = self.unrecorded(propose);
        self.record_text(len, alphabet, &wanted)
    }

    /// The part of `text_like` that is not generic, and so is compiled once for all drills.
    fn record_text(&mut self, len: RangeInclusive<usize>, alphabet: &str, wanted: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let index_of = |letter| {
            letters
                .iter()
                .position(|&known| known == letter)
                .unwrap_or(0) as i32
        };
        let wanted = wanted.chars().map(index_of).collect();
        let indices = self.record_ints(len, 0..=letters.len() as i32 - 1, wanted);
        spell(&indices, &letters)
    }

    /// Text that contains palindromes of odd and even length, often nested or at an end.
    pub fn mirrored_text(&mut self, len: RangeInclusive<usize>, alphabet: &str) -> String {
        self.text_like(len.clone(), alphabet, |rng| {
            let (len, letters) = (rng.len(len), rng.some_letters(alphabet));
            let mut text: Vec<char> = (0..len).map(|_| rng.pick(&letters)).collect();
            for _ in 0..rng.below(4).min(len) {
                let (a, b) = (rng.below(len), rng.below(len));
                let (first, last) = (a.min(b), a.max(b));
                let (first, last) = rng.pick(&[(first, last), (0, last), (first, len - 1)]);
                for offset in 0..(last - first).div_ceil(2) {
                    text[last - offset] = text[first + offset];
                }
            }
            text.into_iter().collect()
        })
    }

    /// Two texts over the same letters. The second is often the first after a few edits.
    pub fn similar_texts(
        &mut self,
        len: RangeInclusive<usize>,
        alphabet: &str,
    ) -> (String, String) {
        let [first, second]: [String; 2] = self.unrecorded(|rng| {
            let letters = rng.some_letters(alphabet);
            let [first, mut second]: [Vec<char>; 2] = [(); 2].map(|()| {
                let len = rng.len(len.clone());
                (0..len).map(|_| rng.pick(&letters)).collect()
            });
            if rng.chance(0.5) {
                second.clone_from(&first);
                for _ in 0..rng.below(first.len() / 3 + 3) {
                    let at = rng.below(second.len() + 1);
                    let removed = at..second.len().min(at + rng.below(2));
                    let added = rng.chance(0.6).then(|| rng.pick(&letters));
                    second.splice(removed, added);
                }
            }
            [first, second].map(String::from_iter)
        });
        (
            self.record_text(len.clone(), alphabet, &first),
            self.record_text(len, alphabet, &second),
        )
    }
}

impl Rng {
    /// Two texts of one length. The second is the first moved `shift` places to the left, so their
    /// best alignment lies far from the diagonal of the table.
    pub fn shifted_texts(&mut self, len: usize, shift: usize, alphabet: &str) -> (String, String) {
        let first = self.text(len, alphabet);
        let kept: String = first.chars().skip(shift).collect();
        (first, kept + &self.text(shift, alphabet))
    }

    /// The first few letters, a few from anywhere, or the whole alphabet.
    fn some_letters(&mut self, alphabet: &str) -> Vec<char> {
        let mut letters: Vec<char> = alphabet.chars().collect();
        if self.chance(0.4) {
            self.shuffle(&mut letters);
        }
        letters.truncate(self.pick(&[2, 2, 3, 3, 4, 6, usize::MAX]));
        letters
    }
}

fn spell(indices: &[i32], letters: &[char]) -> String {
    indices
        .iter()
        .map(|&index| letters[index as usize])
        .collect()
}
