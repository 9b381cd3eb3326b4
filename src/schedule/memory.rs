//! The model of how a drill is remembered, which is FSRS-6 with its default parameters.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, FSRSItem, FSRSReview, MemoryState};

use super::day::Day;
use crate::record::Rating;

/// The longest time between two reviews, in days, so that no drill vanishes for a year.
pub(super) const MAX_INTERVAL: u32 = 180;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    /// The day of the last review or credit, from which recall fades.
    pub day: Day,
}

impl Memory {
    /// The memory after a review with this rating. `before` is `None` for the first review.
    pub fn after(before: Option<Self>, rating: Rating, day: Day) -> Self {
        let review = FSRSReview {
            rating: rating as u32 + 1,
            delta_t: before.map_or(0, |before| day.since(before.day)),
        };
        // `next_states` would work out all four ratings, and their intervals.
        let item = FSRSItem {
            reviews: vec![review],
        };
        let state = MODEL
            .memory_state(item, before.map(Self::state))
            .expect("FSRS clamps its state, and elapsed days are never negative");
        Self {
            stability: state.stability,
            difficulty: state.difficulty,
            day,
        }
    }

    /// The memory after a credit, which gives half the gain in stability of a good review.
    pub fn credited(self, day: Day) -> Self {
        let reviewed = Self::after(Some(self), Rating::Good, day);
        Self {
            stability: self.stability.midpoint(reviewed.stability),
            day,
            ..self
        }
    }

    pub fn recall(self, day: Day) -> f32 {
        self.recall_after(day.since(self.day) as f32)
    }

    pub fn recall_after(self, days: f32) -> f32 {
        fsrs::current_retrievability(self.state(), days.max(0.0), FSRS6_DEFAULT_DECAY)
    }

    /// The whole days until recall falls to the retention that `factor` was computed for by
    /// [`interval_factor`].
    pub fn interval(self, factor: f32) -> u32 {
        ((self.stability * factor).round() as u32).max(1)
    }

    fn state(self) -> MemoryState {
        MemoryState {
            stability: self.stability,
            difficulty: self.difficulty,
        }
    }
}

/// The days of interval for each day of stability, at this retention. The retention is clamped,
/// since FSRS returns NaN for one outside 0..1.
pub(super) fn interval_factor(retention: f64) -> f32 {
    let retention = if retention.is_nan() { 0.9 } else { retention };
    MODEL.next_interval(Some(1.0), retention.clamp(0.5, 0.99) as f32, 0)
}
