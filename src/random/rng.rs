//! Seeded random values. Uniform ones seldom expose a rare bug, so some methods favour boundaries
//! and patterns.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Rng {
    rng: ChaCha8Rng,
    scale: Scale,
}

/// How large a generated case is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Tiny,
    Small,
    Medium,
    Big,
    /// Every count is at one end of its range.
    Extreme,
    /// Grids are mazes whose sides are just long enough for keys such as (1, 11) and (11, 1) to
    /// collide. Other counts are as for `Medium`.
    Winding,
}

impl Scale {
    /// The scale of one of `count` cases that run from small to large.
    pub fn of_case(index: usize, count: usize) -> Self {
        match index * 100 / count {
            0..30 => Self::Tiny,
            30..72 => Self::Small,
            72..92 => Self::Medium,
            92..97 => Self::Big,
            _ => Self::Extreme,
        }
    }
}

impl Rng {
    /// Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64, scale: Scale) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self { rng, scale }
    }

    /// Any value of the range, with equal probability.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.rng.random_range(range)
    }

    /// From zero up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.rng.random_range(0..bound)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.rng.random_bool(probability)
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.rng);
    }

    /// A value that is often at or beside an end of the range, near zero, or beside a power of two.
    pub fn boundary_int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.clone().into_inner();
        let value = match self.below(10) {
            0 => low.saturating_add(self.pick(&[0, 0, 1])),
            1 => high.saturating_sub(self.pick(&[0, 0, 1])),
            2 => ((1 << self.below(31)) + self.int(-1..=1)) * self.pick(&[1, 1, -1]),
            3..=5 => 0.clamp(low, high).saturating_add(self.int(-9..=9)),
            _ => return self.int(range),
        };
        if range.contains(&value) {
            value
        } else {
            self.int(range)
        }
    }

    /// The length of a list at this case's scale.
    pub fn len(&mut self, range: RangeInclusive<usize>) -> usize {
        self.scaled(range, [4, 10, 32, 300])
    }

    /// The side of a grid at this case's scale.
    pub fn side(&mut self, range: RangeInclusive<usize>) -> usize {
        if self.is_winding() {
            return self
                .pick(&[4, 13, 13, 15, 23])
                .clamp(*range.start(), *range.end());
        }
        self.scaled(range, [3, 6, 13, 30])
    }

    pub fn is_winding(&self) -> bool {
        self.scale == Scale::Winding
    }

    /// Uniformly random values.
    pub fn ints(&mut self, len: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        (0..len).map(|_| self.int(range.clone())).collect()
    }

    /// `len` different values in random order, or the whole range if it has fewer.
    pub fn distinct(&mut self, len: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        if (range.start().abs_diff(*range.end()) as usize) < len * 2 {
            let mut all: Vec<i32> = range.collect();
            self.shuffle(&mut all);
            all.truncate(len);
            return all;
        }
        let mut seen = HashSet::new();
        let values = std::iter::repeat_with(|| self.int(range.clone()));
        values
            .filter(|&value| seen.insert(value))
            .take(len)
            .collect()
    }

    /// Uniformly random characters.
    pub fn text(&mut self, len: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..len).map(|_| self.pick(&letters)).collect()
    }

    /// Values from a narrow range, a small set, the boundaries or anywhere. Some lists are then
    /// sorted, made to rise and fall, mirrored, made periodic or given runs of equal values.
    pub fn patterned_ints(&mut self, len: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        let (low, high) = range.clone().into_inner();
        let mut values = match self.below(10) {
            0..=3 => {
                let centre = self.pick(&[0, 0, 0, 0, low, high]).clamp(low, high);
                let reach = self.pick(&[1, 2, 4, 9, len as i32]);
                let from = centre.saturating_sub(reach).max(low);
                self.ints(len, from..=centre.saturating_add(reach).min(high))
            }
            4 | 5 => {
                let kinds = 1 + self.below(4);
                let kinds: Vec<i32> = (0..kinds)
                    .map(|_| self.boundary_int(range.clone()))
                    .collect();
                (0..len).map(|_| self.pick(&kinds)).collect()
            }
            6 => (0..len).map(|_| self.boundary_int(range.clone())).collect(),
            7 => {
                let mut all = self.distinct(len, range.clone());
                all.extend(self.ints(len - all.len(), range));
                all
            }
            _ => self.ints(len, range),
        };
        self.arrange(&mut values);
        values
    }

    fn arrange(&mut self, values: &mut [i32]) {
        let len = values.len();
        match self.below(16) {
            0 => values.sort_unstable(),
            1 => values.sort_unstable_by(|a, b| b.cmp(a)),
            2 => {
                values[..len / 2].sort_unstable();
                values[len / 2..].sort_unstable_by(|a, b| b.cmp(a));
                values.rotate_left(self.pick(&[0, len / 2]));
            }
            3 => (0..len / 2).for_each(|index| values[len - 1 - index] = values[index]),
            4 => {
                let period = 1 + self.below(4);
                (period..len).for_each(|index| values[index] = values[index - period]);
            }
            5 => {
                for index in (1..len).filter(|_| self.chance(0.6)) {
                    values[index] = values[index - 1];
                }
            }
            _ => return,
        }
        // A pattern with one flaw catches code that only recognises the pattern.
        if len > 1 && self.chance(0.3) {
            values.swap(self.below(len), self.below(len));
        }
    }

    /// `caps` holds the greatest size at each scale from `Tiny` to `Big`.
    fn scaled(&mut self, range: RangeInclusive<usize>, caps: [usize; 4]) -> usize {
        let (low, high) = range.into_inner();
        let cap = |scale: Scale| caps[scale as usize].max(low + 2).min(high);
        let scale = if self.is_winding() {
            Scale::Medium
        } else {
            self.scale
        };
        let (from, to) = match scale {
            Scale::Tiny => (low, cap(Scale::Tiny)),
            Scale::Small if self.chance(0.3) => (low, cap(Scale::Small)),
            Scale::Small => (
                cap(Scale::Tiny).min(cap(Scale::Small) * 2 / 3),
                cap(Scale::Small),
            ),
            Scale::Extreme => return self.pick(&[low, cap(Scale::Big), cap(Scale::Big)]),
            _ if self.chance(0.15) => (low, cap(scale)),
            _ => (cap(scale) / 2, cap(scale)),
        };
        self.rng.random_range(from.max(low)..=to)
    }
}
