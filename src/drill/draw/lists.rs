//! Lists and text.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::record::Axis;
use super::{Dice, Draw};

impl Draw {
    /// A list of anything. The shrinker can drop any item.
    pub fn vec<T>(
        &mut self,
        len: RangeInclusive<usize>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        self.vec_like(
            len.clone(),
            |dice| vec![(); dice.len(len)],
            |draw, ()| item(draw),
        )
    }

    /// A list as long as the proposed one. `item` gets each proposed item, to pass to a `_like`
    /// method.
    pub fn vec_like<P: Default, T>(
        &mut self,
        len: RangeInclusive<usize>,
        propose: impl FnOnce(&mut Dice) -> Vec<P>,
        mut item: impl FnMut(&mut Self, P) -> T,
    ) -> Vec<T> {
        let mut proposed = self.plan(propose).into_iter();
        let (axis, count) = self.open_axis(len, proposed.len());
        let mut draw_item = |index: usize| {
            let start = self.record.values.len();
            let drawn = item(self, proposed.next().unwrap_or_default());
            self.record.axes[axis].items[index].push(start..self.record.values.len());
            drawn
        };
        (0..count).map(&mut draw_item).collect()
    }

    /// Ints in the shapes of `Dice::shaped`.
    pub fn ints(&mut self, len: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        self.ints_like(len.clone(), range.clone(), |dice| {
            let len = dice.len(len);
            dice.shaped(len, range)
        })
    }

    /// The proposed ints, held within the limits.
    pub fn ints_like(
        &mut self,
        len: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Dice) -> Vec<i32>,
    ) -> Vec<i32> {
        self.vec_like(len, propose, |draw, wanted| {
            draw.int_like(range.clone(), |_| wanted)
        })
    }

    /// Like `ints`, but all different. The range must have enough values.
    pub fn distinct(&mut self, len: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Vec<i32> {
        let mut values = self.ints(len, range.clone());
        spread(&mut values, range);
        values
    }

    /// Text in the shapes of `Dice::shaped`: few letters, the last letters, all letters, mirrored.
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
        propose: impl FnOnce(&mut Dice) -> String,
    ) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let position = |letter| {
            letters
                .iter()
                .position(|&known| known == letter)
                .unwrap_or(0)
        };
        let indices = self.ints_like(len, 0..=letters.len() as i32 - 1, |dice| {
            propose(dice)
                .chars()
                .map(|letter| position(letter) as i32)
                .collect()
        });
        indices
            .iter()
            .map(|&index| letters[index as usize])
            .collect()
    }

    /// Draws how many items there are, and returns the new axis with that count.
    pub(super) fn open_axis(
        &mut self,
        len: RangeInclusive<usize>,
        wanted: usize,
    ) -> (usize, usize) {
        let counter = self.record.values.len();
        let count = self.count(len, wanted);
        self.record.axes.push(Axis {
            counter,
            items: vec![Vec::new(); count],
            pointers: Vec::new(),
        });
        (self.record.axes.len() - 1, count)
    }

    /// An index that follows its item when others are dropped.
    pub(super) fn point_at(&mut self, axis: usize, wanted: usize) -> usize {
        let pointer = self.record.values.len();
        let axis = &mut self.record.axes[axis];
        axis.pointers.push(pointer);
        let last = axis.items.len().saturating_sub(1);
        self.count(0..=last, wanted)
    }
}

/// Moves each repeat to the next free value.
pub(super) fn spread(values: &mut [i32], range: RangeInclusive<i32>) {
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
