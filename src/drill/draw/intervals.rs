//! Intervals as `[start, end]`, laid out so that touching, nesting and overlapping are all common.

use std::ops::RangeInclusive;

use super::{Dice, Draw};
use crate::drill::limits::{Validity, all_within, require, within};

pub type Interval = [i32; 2];

/// What a drill allows of a list of intervals.
pub struct Intervals {
    pub count: RangeInclusive<usize>,
    pub ends: RangeInclusive<i32>,
    /// Whether an interval may end where it starts.
    pub points: bool,
}

impl Intervals {
    /// Chains, crowds and nests, mostly unsorted.
    pub fn draw(&self, draw: &mut Draw) -> Vec<Interval> {
        self.draw_like(draw, |dice| {
            let count = dice.len(self.count.clone());
            match dice.below(10) {
                0..=2 => dice.chain(count, &[0, 0, 1, 2]),
                3..=6 => self.scatter(dice, count),
                7 | 8 => {
                    let mut intervals = self.scatter(dice, count);
                    dice.stretch_one(&mut intervals, 4 * count as i32);
                    intervals
                }
                _ => {
                    let ends = dice.shaped(2 * count, 0..=99);
                    let ordered = |pair: &[i32]| [pair[0].min(pair[1]), pair[0].max(pair[1])];
                    ends.chunks(2).map(ordered).collect()
                }
            }
        })
    }

    /// The proposed intervals, which lie a little above zero, moved to some part of the range and
    /// mostly shuffled.
    pub fn draw_like(
        &self,
        draw: &mut Draw,
        propose: impl FnOnce(&mut Dice) -> Vec<Interval>,
    ) -> Vec<Interval> {
        let placed = |dice: &mut Dice| {
            let mut intervals = propose(dice);
            self.place(dice, &mut intervals);
            if dice.chance(0.8) {
                dice.shuffle(&mut intervals);
            }
            intervals
        };
        let (low, high) = self.ends.clone().into_inner();
        let least = i32::from(!self.points);
        draw.vec_like(self.count.clone(), placed, |draw, wanted| {
            let start = draw.int_like(low..=high - least, |_| wanted[0]);
            [start, draw.int_like(start + least..=high, |_| wanted[1])]
        })
    }

    pub fn valid(&self, intervals: &[Interval]) -> Validity {
        let count = intervals.len();
        within("the number of intervals", count, self.count.clone())?;
        let ends = intervals.iter().flatten();
        all_within("an endpoint", ends, self.ends.clone())?;
        let mut widths = intervals.iter().map(|[start, end]| end - start);
        if self.points {
            require(widths.all(|width| width >= 0), "start <= end")
        } else {
            require(widths.all(|width| width > 0), "start < end")
        }
    }

    fn scatter(&self, dice: &mut Dice, count: usize) -> Vec<Interval> {
        let span = count as i32 * dice.pick(&[1, 2, 4]) + 2;
        let widths = i32::from(!self.points)..=dice.pick(&[2, 4, 8, span]);
        dice.scattered(count, 0..=span, widths)
    }

    /// Keeps the order of all endpoints, ties included.
    fn place(&self, dice: &mut Dice, intervals: &mut [Interval]) {
        let (low, high) = self.ends.clone().into_inner();
        let last = intervals.iter().fold(1, |last, &[_, end]| last.max(end));
        let (origin, scale) = match dice.below(16) {
            0 => (high - last, 1),
            1 => (low, ((high - low) / last).max(1)),
            2..=4 => (low, 1),
            _ => ((-last / 2).max(low), 1),
        };
        for point in intervals.iter_mut().flatten() {
            *point = origin + *point * scale;
        }
    }
}

impl Dice {
    /// Short intervals in order from zero, with one of the `gaps` before each.
    pub fn chain(&mut self, count: usize, gaps: &[i32]) -> Vec<Interval> {
        let mut end = 0;
        let link = |_| {
            let start = end + self.pick(gaps);
            end = start + self.int(1..=3);
            [start, end]
        };
        (0..count).map(link).collect()
    }

    pub fn shuffled_chain(&mut self, count: usize, gaps: &[i32]) -> Vec<Interval> {
        let mut intervals = self.chain(count, gaps);
        self.shuffle(&mut intervals);
        intervals
    }

    /// Even over the starts and the widths.
    pub fn scattered(
        &mut self,
        count: usize,
        starts: RangeInclusive<i32>,
        widths: RangeInclusive<i32>,
    ) -> Vec<Interval> {
        let interval = |_| {
            let start = self.int(starts.clone());
            [start, start + self.int(widths.clone())]
        };
        (0..count).map(interval).collect()
    }

    /// Makes one interval, if there is any, end up to `most` later.
    pub fn stretch_one(&mut self, intervals: &mut [Interval], most: i32) {
        if !intervals.is_empty() {
            intervals[self.below(intervals.len())][1] += self.int(1..=most);
        }
    }
}
