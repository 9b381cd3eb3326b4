//! Lists and text.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

impl Draw {
    /// Ints in the shapes of `Rng::patterned_ints`.
    pub fn ints(&mut self, len: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        self.ints_like(len.clone(), range.clone(), |rng| {
            let len = rng.len(len);
            rng.patterned_ints(len, range)
        })
    }

    /// The proposed ints, held within the limits.
    pub fn ints_like(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Rng) -> Vec<i32>,
    ) -> Vec<i32> {
        self.vec_like(len, propose, |draw, wanted| {
            draw.int_like(range.clone(), |_| wanted)
        })
    }

    /// Like `ints`, but all different. The range must have enough values.
    pub fn distinct(&mut self, len: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        let mut values = self.ints(len, range.clone());
        make_distinct(&mut values, range);
        values
    }

    /// Text in the shapes of `Rng::patterned_ints`: few letters, the last letters, all letters, mirrored.
    pub fn text(&mut self, len: RangeInclusive<usize>, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let indices = self.ints(len, 0..=letters.len() as i32 - 1);
        indices
            .iter()
            .map(|&index| letters[index as usize])
            .collect()
    }

    /// The proposed text, held within the limits.
    pub fn text_like(
        &mut self,
        len: RangeInclusive<usize>,
        alphabet: &str,
        propose: impl FnOnce(&mut Rng) -> String,
    ) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let position = |letter| {
            letters
                .iter()
                .position(|&known| known == letter)
                .unwrap_or(0)
        };
        let indices = self.ints_like(len, 0..=letters.len() as i32 - 1, |rng| {
            propose(rng)
                .chars()
                .map(|letter| position(letter) as i32)
                .collect()
        });
        indices
            .iter()
            .map(|&index| letters[index as usize])
            .collect()
    }
}

/// Moves each repeat to the next free value.
pub(super) fn make_distinct(values: &mut [i32], range: RangeInclusive<i32>) {
    let mut seen = HashSet::new();
    // A repeat resumes its value's search: the shrinker can replay thousands of equal values.
    let mut searches = HashMap::new();
    for value in values {
        let onwards = (*value..=*range.end()).chain((*range.start()..*value).rev());
        *value = searches
            .entry(*value)
            .or_insert(onwards)
            .find(|&free| seen.insert(free))
            .unwrap_or(*value);
    }
}

/// Keeps the first of each value.
pub fn without_repeats<T: Clone + Eq + Hash>(mut items: Vec<T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
    items
}
