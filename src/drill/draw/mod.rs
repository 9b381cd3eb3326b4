//! The source of every generated input.
//!
//! A generator builds its input from choices, where zero means simplest, and `Draw` records them.
//! The shrinker edits the record and replays it, so no drill has a shrinker of its own. Shapes
//! such as mazes only *propose* choices, so they shrink cell by cell like anything else.

mod board;
mod dice;
mod graph;
mod intervals;
mod jumps;
mod likeness;
mod lists;
mod maze;
mod prefixes;
mod record;
mod scans;
mod sorted_rows;
mod square;
mod trails;
mod tree;
mod tree_cases;

use std::ops::RangeInclusive;

pub use dice::{Dice, Scale};
pub use intervals::{Interval, Intervals};
pub use maze::Maze;
pub use prefixes::word_script;
pub use record::Choices;
pub use scans::ascending_then_rotated;
pub use trails::{longer_trails, trail_counts};
pub use tree::TreeShape;

pub struct Draw {
    source: Source,
    record: Choices,
}

enum Source {
    Fresh(Box<Dice>),
    Replay(Vec<u64>),
}

impl Draw {
    pub fn fresh(dice: Dice) -> Self {
        Self::from(Source::Fresh(Box::new(dice)))
    }

    /// Choices beyond the end are zero, and one that is too high is lowered.
    pub fn replay(choices: Vec<u64>) -> Self {
        Self::from(Source::Replay(choices))
    }

    pub fn into_choices(self) -> Choices {
        self.record
    }

    /// Often an end of the range or near zero. It shrinks towards zero.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.int_like(range.clone(), |dice| dice.edgy(range))
    }

    /// The proposed value, held within the range.
    pub fn int_like(
        &mut self,
        range: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Dice) -> i32,
    ) -> i32 {
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let wanted = i64::from(self.plan(propose)).clamp(low, high);
        let origin = 0.clamp(low, high);
        let negative = if low < 0 && 0 < high {
            self.choose(1, u64::from(wanted < 0)) == 1
        } else {
            high <= 0
        };
        let end = if negative { low } else { high };
        let distance = self.choose(origin.abs_diff(end), origin.abs_diff(wanted)) as i64;
        (if negative {
            origin - distance
        } else {
            origin + distance
        }) as i32
    }

    /// A count that grows from the early cases to the late ones, to a few hundred at most.
    pub fn len(&mut self, range: RangeInclusive<usize>) -> usize {
        let wanted = self.plan(|dice| dice.len(range.clone()));
        self.count(range, wanted)
    }

    /// True with this probability. It shrinks to false.
    pub fn chance(&mut self, probability: f64) -> bool {
        let wanted = self.plan(|dice| dice.chance(probability));
        self.choose(1, u64::from(wanted)) == 1
    }

    /// One of the options, evenly. It shrinks to the first.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        let wanted = self.plan(|dice| dice.below(options.len()));
        options[self.count(0..=options.len() - 1, wanted)].clone()
    }

    /// Rolls dice off the record. A replay gets the default, so use the result only to propose.
    pub fn plan<T: Default>(&mut self, roll: impl FnOnce(&mut Dice) -> T) -> T {
        match &mut self.source {
            Source::Fresh(dice) => roll(dice),
            Source::Replay(_) => T::default(),
        }
    }

    fn count(&mut self, range: RangeInclusive<usize>, wanted: usize) -> usize {
        let (low, high) = range.into_inner();
        low + self.choose((high - low) as u64, wanted.saturating_sub(low) as u64) as usize
    }

    fn choose(&mut self, most: u64, wanted: u64) -> u64 {
        let choice = match &self.source {
            Source::Fresh(_) => wanted,
            Source::Replay(choices) => choices.get(self.record.values.len()).map_or(0, |&old| old),
        };
        self.record.values.push(choice.min(most));
        choice.min(most)
    }
}

impl From<Source> for Draw {
    fn from(source: Source) -> Self {
        let record = Choices::default();
        Self { source, record }
    }
}
