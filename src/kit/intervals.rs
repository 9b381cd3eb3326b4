//! Intervals as `[start, end]`, laid out so that touching, nesting and overlapping are all common.

use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

pub type Interval = [i32; 2];

impl Draw {
    /// Intervals that follow, overlap or contain one another, mostly unsorted. An interval may be
    /// a single point only if `starts` and `ends` are the same range.
    pub fn intervals(
        &mut self,
        count: RangeInclusive<usize>,
        starts: RangeInclusive<i32>,
        ends: RangeInclusive<i32>,
    ) -> Vec<Interval> {
        let least_width = i32::from(starts != ends);
        self.intervals_like(count.clone(), starts, ends, |rng| {
            let count = rng.len(count);
            match rng.below(10) {
                0..=2 => rng.interval_chain(count, &[0, 0, 1, 2]),
                3..=6 => rng.crowded_intervals(count, least_width),
                7 | 8 => {
                    let mut intervals = rng.crowded_intervals(count, least_width);
                    rng.stretch_one(&mut intervals, 4 * count as i32);
                    intervals
                }
                _ => {
                    let ends = rng.patterned_ints(2 * count, 0..=99);
                    let ordered = |pair: &[i32]| [pair[0].min(pair[1]), pair[0].max(pair[1])];
                    ends.chunks(2).map(ordered).collect()
                }
            }
        })
    }

    /// The proposed intervals, which must lie a little above zero. They are moved to some part of
    /// the range, and mostly shuffled.
    pub fn intervals_like(
        &mut self,
        count: RangeInclusive<usize>,
        starts: RangeInclusive<i32>,
        ends: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Rng) -> Vec<Interval>,
    ) -> Vec<Interval> {
        let (least_width, high) = (i32::from(starts != ends), *ends.end());
        let moved = |rng: &mut Rng| {
            let mut intervals = propose(rng);
            rng.move_within(&mut intervals, *starts.start(), high);
            if rng.chance(0.8) {
                rng.shuffle(&mut intervals);
            }
            intervals
        };
        self.vec_like(count, moved, |draw, wanted| {
            let start = draw.record_int(starts.clone(), wanted[0]);
            [
                start,
                draw.record_int(start + least_width..=high, wanted[1]),
            ]
        })
    }
}

impl Rng {
    /// Short intervals in order from zero, with one of the `gaps` before each.
    pub fn interval_chain(&mut self, count: usize, gaps: &[i32]) -> Vec<Interval> {
        let mut end = 0;
        let link = |_| {
            let start = end + self.pick(gaps);
            end = start + self.int(1..=3);
            [start, end]
        };
        (0..count).map(link).collect()
    }

    pub fn shuffled_interval_chain(&mut self, count: usize, gaps: &[i32]) -> Vec<Interval> {
        let mut intervals = self.interval_chain(count, gaps);
        self.shuffle(&mut intervals);
        intervals
    }

    /// Intervals with uniformly random starts and widths.
    pub fn random_intervals(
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

    /// Intervals in a span that is short enough for many of them to meet.
    fn crowded_intervals(&mut self, count: usize, least_width: i32) -> Vec<Interval> {
        let span = count as i32 * self.pick(&[1, 2, 4]) + 2;
        let widths = least_width..=self.pick(&[2, 4, 8, span]);
        self.random_intervals(count, 0..=span, widths)
    }

    /// Shifts or scales the intervals. All endpoints keep their order, ties included.
    fn move_within(&mut self, intervals: &mut [Interval], low: i32, high: i32) {
        let last = intervals.iter().fold(1, |last, &[_, end]| last.max(end));
        let (origin, scale) = match self.below(16) {
            0 => (high.saturating_sub(last), 1),
            1 => (low, (high.saturating_sub(low) / last).max(1)),
            2..=4 => (low, 1),
            _ => ((-last / 2).max(low), 1),
        };
        for point in intervals.iter_mut().flatten() {
            *point = origin.saturating_add(*point * scale);
        }
    }
}
