//! Intervals as `[start, end]`, laid out so that touching, nesting and overlapping are all common.

use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

pub type Interval = [i32; 2];

/// What a drill allows of a list of intervals.
pub struct Intervals {
    count: RangeInclusive<usize>,
    ends: RangeInclusive<i32>,
    /// Whether an interval may end where it starts.
    points: bool,
}

impl Intervals {
    /// Takes the ranges of a start and of an end, which differ where `start < end`.
    pub fn new(
        count: RangeInclusive<usize>,
        starts: RangeInclusive<i32>,
        ends: RangeInclusive<i32>,
    ) -> Self {
        Self {
            count,
            ends: *starts.start()..=*ends.end(),
            points: starts == ends,
        }
    }

    /// Intervals that follow, overlap or contain one another, mostly unsorted.
    pub fn draw(&self, draw: &mut Draw) -> Vec<Interval> {
        self.draw_like(draw, |rng| {
            let count = rng.len(self.count.clone());
            match rng.below(10) {
                0..=2 => rng.interval_chain(count, &[0, 0, 1, 2]),
                3..=6 => self.scatter(rng, count),
                7 | 8 => {
                    let mut intervals = self.scatter(rng, count);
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

    /// The proposed intervals, which lie a little above zero, moved to some part of the range and
    /// mostly shuffled.
    pub fn draw_like(
        &self,
        draw: &mut Draw,
        propose: impl FnOnce(&mut Rng) -> Vec<Interval>,
    ) -> Vec<Interval> {
        let placed = |rng: &mut Rng| {
            let mut intervals = propose(rng);
            self.place(rng, &mut intervals);
            if rng.chance(0.8) {
                rng.shuffle(&mut intervals);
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

    fn scatter(&self, rng: &mut Rng, count: usize) -> Vec<Interval> {
        let span = count as i32 * rng.pick(&[1, 2, 4]) + 2;
        let widths = i32::from(!self.points)..=rng.pick(&[2, 4, 8, span]);
        rng.random_intervals(count, 0..=span, widths)
    }

    /// Keeps the order of all endpoints, ties included.
    fn place(&self, rng: &mut Rng, intervals: &mut [Interval]) {
        let (low, high) = self.ends.clone().into_inner();
        let last = intervals.iter().fold(1, |last, &[_, end]| last.max(end));
        let (origin, scale) = match rng.below(16) {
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

    /// Even over the starts and the widths.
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
}
