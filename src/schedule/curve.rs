//! One drill's forgetting curve.

use chrono::{Days, NaiveDate};

use super::{Review, Schedule};

/// More reviews than this would overlap in a chart.
const MAX_REVIEWS: usize = 60;
const SAMPLES: f32 = 60.0;
const MIN_DAYS_AHEAD: u64 = 3;

/// Recall from the first of `reviews` until a little past the due date.
#[derive(Debug)]
pub struct Curve<'a> {
    /// The latest reviews and credits, oldest first. There is at least one.
    pub reviews: Vec<Review<'a>>,
    pub from: NaiveDate,
    pub until: NaiveDate,
}

impl<'a> Schedule<'a> {
    /// The drill's curve, or `None` if it has never been practised. `reviews` must come from
    /// `Schedule::reviews`, which is too slow to call once for each drill.
    pub fn curve(&self, id: &str, reviews: &[Review<'a>]) -> Option<Curve<'a>> {
        let due = self.status(id)?.due?;
        let own = reviews.iter().rev().filter(|review| review.drill == id);
        let mut reviews: Vec<Review> = own.take(MAX_REVIEWS).cloned().collect();
        reviews.reverse();
        let (from, end) = (reviews.first()?.day, due.max(self.today()));
        let ahead = ((end - from).num_days().unsigned_abs() / 10).max(MIN_DAYS_AHEAD);
        Some(Curve {
            reviews,
            from,
            until: end + Days::new(ahead),
        })
    }
}

impl Curve<'_> {
    /// Where a date lies, from 0 at `from` to 1 at `until`.
    pub fn position(&self, date: NaiveDate) -> f32 {
        (date - self.from).num_days() as f32 / self.days()
    }

    pub fn recall_at(&self, position: f32) -> f32 {
        let begun = |review: &Review| self.position(review.day) <= position;
        let last = &self.reviews[self.reviews.partition_point(begun).saturating_sub(1)];
        last.recall_after((position - self.position(last.day)) * self.days())
    }

    /// Pairs of a position and its recall, which trace the curve and its jump at each review.
    pub fn points(&self) -> Vec<(f32, f32)> {
        let ends = self.reviews[1..].iter().map(|next| self.position(next.day));
        let mut points = Vec::new();
        for (review, end) in self.reviews.iter().zip(ends.chain([1.0])) {
            let start = self.position(review.day);
            let steps = ((end - start) * SAMPLES).ceil().max(2.0);
            points.extend((0..=steps as u32).map(|step| {
                // Recall falls fastest at first, so the samples are closest there.
                let elapsed = (end - start) * (step as f32 / steps).powi(2);
                (start + elapsed, review.recall_after(elapsed * self.days()))
            }));
        }
        points
    }

    /// A round figure below the whole curve, at which a chart's vertical axis can start.
    pub fn axis_minimum(&self) -> f32 {
        let recalls = self.points().into_iter().map(|(_, recall)| recall);
        (recalls.fold(0.8, f32::min) * 5.0).floor() / 5.0
    }

    fn days(&self) -> f32 {
        (self.until - self.from).num_days() as f32
    }
}
