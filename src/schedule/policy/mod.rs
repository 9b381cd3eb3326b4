//! Which drills get the day's minutes. `docs/scheduling.md` gives the order.

mod final_days;
mod goals;
mod new_drills;
mod reviews;

use super::Reason;
use super::builder::{Pick, PlanBuilder};
use super::progress::LearnerProgress;
use super::scope::PlanScope;

/// A problem is planned first once blocks alone have taken this many times the day's minutes, or
/// the problem's own minutes if those are more.
const BLOCK_SHARE: u32 = 2;

/// The plan for a whole day.
pub(super) fn whole_day(progress: &LearnerProgress, scope: &PlanScope) -> Vec<Pick> {
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
    if let Some(problem) = builder.overlong_goal() {
        builder.add_even_if_too_long(problem);
    }
    builder.add_goals();
    if scope.final_days_from().is_none()
        && let Some(problem) = builder.waiting_problem()
    {
        builder.add_even_if_too_long(problem);
    }
    builder.choose();
    if builder.picks.is_empty()
        && let Some(pick) = first_pick(progress, scope, PlanBuilder::choose)
    {
        builder.add_even_if_too_long(pick.drill);
    }
    builder.finish(0)
}

/// Adds to the end of `picks` until they take `minutes`.
pub(super) fn top_up(
    progress: &LearnerProgress,
    scope: &PlanScope,
    picks: Vec<Pick>,
    minutes: u32,
) -> Vec<Pick> {
    let kept = picks.len();
    let mut builder = PlanBuilder::new(progress, scope, picks, minutes);
    if builder.minutes_free > 0 {
        builder.choose();
    }
    builder.finish(kept)
}

/// The blocks that a problem has just been failed for want of, as far as they fit `minutes`.
pub(super) fn blocks_lacking(
    progress: &LearnerProgress,
    scope: &PlanScope,
    problem: usize,
    minutes: u32,
) -> Vec<Pick> {
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), minutes);
    builder.add_blamed_blocks(|blame| blame.drill == problem);
    builder.finish(0)
}

/// The drills for a learner who has finished the day and wants more: another day's worth, or else
/// the next drill however long it is, or else early reviews.
pub(super) fn more(progress: &LearnerProgress, scope: &PlanScope) -> Vec<Pick> {
    for fill in [PlanBuilder::choose, PlanBuilder::review_early] {
        let mut builder = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
        fill(&mut builder);
        if builder.picks.is_empty() {
            builder.picks.extend(first_pick(progress, scope, fill));
        }
        if !builder.picks.is_empty() {
            return builder.finish(0);
        }
    }
    Vec::new()
}

/// The drill that `fill` would pick first if the day were long enough for any.
fn first_pick<'d>(
    progress: &'d LearnerProgress,
    scope: &'d PlanScope,
    fill: fn(&mut PlanBuilder<'d>),
) -> Option<Pick> {
    let longest = progress
        .course
        .drills()
        .map(|it| progress.minutes(it))
        .max()?;
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), longest.saturating_mul(2));
    fill(&mut builder);
    builder.picks.into_iter().next()
}

impl PlanBuilder<'_> {
    fn choose(&mut self) {
        self.add_goals();
        if let Some(interview) = self.scope.final_days_from().and(self.scope.interview) {
            return self.add_final_review(interview);
        }
        self.add_blamed_blocks(|_| true);
        self.add_reviews();
        self.add_spot_check_if_its_turn();
        self.add_new_drills();
        self.add_spare_reviews();
    }

    /// A problem that has waited long enough to be planned first. Short reviews would otherwise
    /// crowd a long problem out for ever.
    fn waiting_problem(&self) -> Option<usize> {
        let is_problem = |drill| !self.course.is_block(drill) && self.is_wanted(drill);
        let passed_over = |drill| is_problem(drill) && self.progress.is_passed_over(drill);
        let longest_waiting = || self.ranked(passed_over, |drill| 1.0 - self.recall(drill));
        let has_waited = |&problem: &usize| {
            let minutes = self.progress.minutes(problem).max(self.scope.minutes);
            self.progress.block_minutes / BLOCK_SHARE >= minutes
        };
        let next = || {
            let due = |drill| is_problem(drill) && self.is_due(drill);
            let due = self.ranked(due, |drill| self.value_per_minute(drill));
            let mut all = due.into_iter().chain(self.new_problems());
            all.find(|&problem| !self.progress.is_locked(problem))
        };
        let oldest = longest_waiting().first().copied();
        oldest.or_else(|| next().filter(has_waited))
    }

    /// Adds a drill, and makes it the whole plan if it is longer than the day and nothing else has
    /// been chosen. A problem of that length must wait until the days since the last problem add up
    /// to its minutes.
    fn add_even_if_too_long(&mut self, drill: usize) {
        let minutes = self.progress.minutes(drill);
        let last = self.progress.last_problem;
        let days = last.map_or(u32::MAX, |day| self.scope.today.since(day));
        if minutes <= self.minutes_free {
            self.add_with_blocks(drill);
        } else if self.picks.is_empty()
            && (self.course.is_block(drill) || days.saturating_mul(self.scope.minutes) >= minutes)
        {
            self.minutes_free = minutes;
            self.add(drill, Reason::Overlong);
        }
    }
}
