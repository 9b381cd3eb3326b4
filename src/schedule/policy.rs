//! Which drills get the day's minutes. `docs/scheduling.md` gives the order and its evidence.

use super::Reason;
use super::builder::{Pick, PlanBuilder, PlanScope};
use super::progress::LearnerProgress;

/// The days before the interview that go to the weakest and most used blocks.
const FINAL_REVIEW_DAYS: i32 = 4;
/// The recall assumed for a block that has never been tried, so that it can be ranked with the
/// others.
const UNTRIED_RECALL: f32 = 0.5;
/// A new block that fewer problems than this require is taught only with one of them, since its
/// reviews would cost more than they give.
const WIDELY_NEEDED: u32 = 3;
/// After this many new blocks in a row are easy at first sight, the learner evidently knows the
/// blocks, and gets more new problems instead.
const FAST_TRACK_RUN: u32 = 3;
/// A problem is planned first once blocks alone have taken this many times the day's minutes, or
/// the problem's own minutes if those are more.
const BLOCK_SHARE: u32 = 2;

/// The plan for a whole day.
pub(super) fn whole_day(progress: &LearnerProgress, scope: &PlanScope) -> Vec<Pick> {
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
    if !builder.is_final_review() {
        builder.add_waiting_problem();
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

/// The drill that `fill` would pick first if there were no limit on the minutes.
fn first_pick<'d>(
    progress: &'d LearnerProgress,
    scope: &'d PlanScope,
    fill: fn(&mut PlanBuilder<'d>),
) -> Option<Pick> {
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), u32::MAX);
    fill(&mut builder);
    builder.picks.into_iter().next()
}

impl PlanBuilder<'_> {
    fn choose(&mut self) {
        if self.is_final_review() {
            self.add_final_review();
        }
        for drill in self.ranked(
            |drill| self.is_due(drill),
            |drill| self.value_per_minute(drill),
        ) {
            self.add(drill, self.due_reason(drill));
        }
        for block in self.new_blocks(|block| self.state(block).pending_mistake.is_some()) {
            self.add_new(block);
        }
        let problems = self.new_problems();
        let fast_track = self.progress.easy_blocks_in_a_row >= FAST_TRACK_RUN;
        for &problem in &problems {
            if fast_track || !self.has_problem() {
                self.add_new(problem);
            }
        }
        for block in self
            .new_blocks(|block| self.course.dependencies[block].dependent_problems >= WIDELY_NEEDED)
        {
            self.add_new(block);
        }
        for &problem in &problems {
            self.add_new(problem);
        }
        self.add_blocks_for_next_problems();
    }

    fn is_final_review(&self) -> bool {
        let interview = self.scope.interview;
        interview.is_some_and(|day| day - self.scope.today <= FINAL_REVIEW_DAYS)
    }

    fn add_final_review(&mut self) {
        let used = |drill| {
            self.course.is_block(drill) && self.course.dependencies[drill].dependent_problems > 0
        };
        for block in self.ranked(used, |block| self.value_per_minute(block)) {
            if self.state(block).is_new() {
                self.add_new(block);
            } else {
                let problems = self.course.dependencies[block].dependent_problems;
                self.add(block, Reason::FinalReview { problems });
            }
        }
    }

    /// Gives spare minutes to the blocks of the next problems, or to any new block once no problem
    /// is left to prepare for.
    fn add_blocks_for_next_problems(&mut self) {
        for problem in self.new_problems() {
            let all_requires = &self.course.dependencies[problem].all_requires;
            if self.progress.locked_behind(problem).next().is_none() {
                if self.progress.minutes(problem) <= self.scope.minutes {
                    return;
                }
                continue;
            }
            let mut all_fit = true;
            for &block in all_requires {
                if self.state(block).is_new() && self.is_available(block) {
                    all_fit &= self.add_new(block);
                }
            }
            if !all_fit {
                return;
            }
        }
        for block in self.new_blocks(|_| true) {
            self.add_new(block);
        }
    }

    /// Plans a problem first if it has waited long enough. Short reviews would otherwise crowd a
    /// long problem out for ever.
    fn add_waiting_problem(&mut self) {
        let passed_over =
            |drill| !self.course.is_block(drill) && self.progress.is_passed_over(drill);
        let oldest = self.ranked(passed_over, |drill| 1.0 - self.recall(drill));
        let has_waited = |&problem: &usize| {
            let minutes = self.progress.minutes(problem).max(self.scope.minutes);
            self.progress.block_minutes / BLOCK_SHARE >= minutes
        };
        if let Some(problem) = oldest
            .first()
            .copied()
            .or_else(|| self.next_problem().filter(has_waited))
        {
            self.add_even_if_too_long(problem);
        }
    }

    /// Adds a drill to an empty plan. A drill that is longer than the day becomes the whole plan. A
    /// problem of that length must wait until the days since the last problem add up to its
    /// minutes.
    fn add_even_if_too_long(&mut self, drill: usize) {
        let minutes = self.progress.minutes(drill);
        let last = self.progress.last_problem;
        let days = last.map_or(u32::MAX, |day| self.scope.today.since(day));
        if minutes > self.minutes_free {
            if self.course.is_block(drill) || days.saturating_mul(self.scope.minutes) >= minutes {
                self.minutes_free = minutes;
                self.add(drill, Reason::Overlong);
            }
        } else if self.state(drill).is_new() {
            self.add_new(drill);
        } else {
            self.add(drill, self.due_reason(drill));
        }
    }

    fn review_early(&mut self) {
        for drill in self.ranked(
            |drill| !self.state(drill).is_new(),
            |drill| self.value_per_minute(drill),
        ) {
            self.add(
                drill,
                self.review_reason(drill, |recall| Reason::Early { recall }),
            );
        }
    }

    /// The most valuable due problem, or else the first new one that is unlocked.
    fn next_problem(&self) -> Option<usize> {
        let due = |drill| !self.course.is_block(drill) && self.is_due(drill);
        let due = self.ranked(due, |drill| self.value_per_minute(drill));
        let unlocked = |&problem: &usize| self.progress.locked_behind(problem).next().is_none();
        let new = || self.new_problems().into_iter().find(unlocked);
        due.first().copied().or_else(new)
    }

    /// The new problems, cheapest first. A problem's cost includes its share of each block that is
    /// still to be learned.
    fn new_problems(&self) -> Vec<usize> {
        let minutes = |drill| self.progress.minutes(drill) as f32;
        let share = |&block: &usize| {
            minutes(block) / self.course.dependencies[block].dependent_problems as f32
        };
        let cost = |problem: usize| {
            let blocks = self.course.dependencies[problem].all_requires.iter();
            let unlearnt = blocks.filter(|&&block| self.state(block).is_new());
            minutes(problem) + unlearnt.map(share).sum::<f32>()
        };
        let new = |drill| !self.course.is_block(drill) && self.state(drill).is_new();
        self.ranked(new, |problem| -cost(problem))
    }

    /// The `wanted` new blocks, starting with those that the most problems require.
    fn new_blocks(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let new =
            |drill| self.course.is_block(drill) && self.state(drill).is_new() && wanted(drill);
        self.ranked(new, |block| {
            self.course.dependencies[block].dependent_problems as f32
        })
    }

    /// The recall that an attempt would regain for each minute spent, times the number of problems
    /// that use the drill.
    fn value_per_minute(&self, drill: usize) -> f32 {
        let state = self.state(drill);
        let recall = match state.memory {
            Some(memory) if state.pending_mistake.is_none() => memory.recall(self.scope.today),
            _ => UNTRIED_RECALL,
        };
        let uses = self.course.dependencies[drill].used_by.len().max(1) as f32;
        uses * (1.0 - recall) / self.progress.minutes(drill) as f32
    }

    fn has_problem(&self) -> bool {
        self.progress.last_problem >= Some(self.scope.today)
            || self
                .picks
                .iter()
                .any(|pick| !self.course.is_block(pick.drill))
    }
}
