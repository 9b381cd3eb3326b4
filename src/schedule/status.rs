//! The state of one drill, and the reviews that led to it.

use chrono::NaiveDate;
use serde::Serialize;

use super::memory::Memory;
use super::progress::LearnerProgress;
use super::{ClaimKind, ReviewResult, Schedule};
use crate::record::Rating;

/// How one drill stands. `due`, `stability`, `difficulty` and `recall` are `None` if it has never
/// been practised.
#[derive(Debug, Clone, PartialEq)]
pub struct Status {
    pub attempts: u32,
    pub due: Option<NaiveDate>,
    /// The days that recall takes to fall to 0.9.
    pub stability: Option<f32>,
    /// FSRS's difficulty, from 1 to 10.
    pub difficulty: Option<f32>,
    /// The predicted chance of passing today, or 0 unless `result` is a recall.
    pub recall: Option<f32>,
    /// Its quickest pass from memory.
    pub best_seconds: Option<u32>,
    /// The ids of the blocks to pass before it is offered.
    pub locked_behind: Vec<String>,
    pub suspended: bool,
    /// It was imported or marked as known, and not attempted since. It then has no `due`.
    pub claim: Option<ClaimKind>,
    /// The result of its last review.
    pub result: Option<ReviewResult>,
    /// It is a new block or is back from a rest, so a pass after its lesson is no failure.
    pub offers_lesson: bool,
    /// It has failed many times in a row, so `due` is put off.
    pub resting: bool,
    /// The plan would open it with the solution's steps in the file.
    pub needs_steps: bool,
    /// The minutes against which an attempt would be rated.
    pub own_par: u32,
}

/// One change to a drill's memory, by a review or by a credit.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Review<'a> {
    #[serde(skip)]
    pub drill: &'a str,
    #[serde(rename = "date")]
    pub day: NaiveDate,
    /// `None` where a block got credit from a problem.
    pub rating: Option<Rating>,
    /// The result of this review or, for a credit, of the block's last review.
    pub result: ReviewResult,
    /// The recall predicted beforehand. `None` at first sight.
    pub predicted: Option<f32>,
    #[serde(skip)]
    memory: Memory,
}

impl<'a> Schedule<'a> {
    /// The drill's status, or `None` if the id is not in the course.
    pub fn status(&self, id: &str) -> Option<Status> {
        let course = self.history.course;
        let drill = course.find(id)?;
        let (state, totals_of_drill) = (&self.current.states[drill], self.history.totals[drill]);
        let locks = self.current.locked_behind(drill);
        Some(Status {
            attempts: totals_of_drill.attempts,
            due: self.current.due(drill).map(|day| day.date()),
            stability: state.memory.map(|memory| memory.stability),
            difficulty: state.memory.map(|memory| memory.difficulty),
            recall: state.shown_recall(self.today),
            best_seconds: totals_of_drill.best_seconds,
            locked_behind: locks
                .map(|block| course.entries[block].id.clone())
                .collect(),
            suspended: state.suspended,
            claim: state.claim.map(|claim| claim.kind),
            result: state.result,
            offers_lesson: (course.is_block(drill) && state.is_new())
                || (state.rests_until().is_some() && state.attempted < Some(self.today)),
            resting: state.rests_until().is_some(),
            needs_steps: self.current.needs_steps(drill),
            own_par: self.current.own_par(drill),
        })
    }

    /// Every review and credit of every drill, oldest first. This replays the whole history.
    pub fn reviews(&self) -> Vec<Review<'a>> {
        let course = self.history.course;
        let mut progress = LearnerProgress::new(course, &self.settings);
        let (mut reviews, mut before) = (Vec::new(), Vec::new());
        for (_, facts) in self.history.attempt_facts(self.today) {
            let touched = [&facts.drill].into_iter();
            before.extend(
                touched
                    .chain(&course.dependencies[facts.drill].requires)
                    .map(|&drill| {
                        let state = &progress.states[drill];
                        (drill, state.memory, state.memory_before(facts.day))
                    }),
            );
            progress.apply(&facts);
            for (drill, old, start) in before.drain(..) {
                let state = &progress.states[drill];
                let moved = state.memory.filter(|&new| Some(new) != old);
                reviews.extend(moved.zip(state.result).map(|(memory, result)| Review {
                    result,
                    drill: &course.entries[drill].id,
                    day: facts.day.date(),
                    rating: (drill == facts.drill).then_some(facts.rating),
                    predicted: start.map(|memory| memory.recall(facts.day)),
                    memory,
                }));
            }
        }
        reviews
    }
}

impl Review<'_> {
    /// The forgetting curve that starts at this review. There is none until something is recalled.
    pub fn recall_after(&self, days: f32) -> f32 {
        match self.result {
            ReviewResult::Recalled => self.memory.recall_after(days),
            _ => 0.0,
        }
    }
}
