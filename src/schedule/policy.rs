//! Which drills get the day's minutes. `docs/scheduling.md` gives the order and its evidence.

use super::Reason;
use super::builder::{Pick, PlanBuilder, Scope};
use super::progress::Progress;

/// The days before the interview that go to the weakest and most used blocks.
const SWEEP_DAYS: i32 = 4;
/// Assumed of a block never tried, to weigh it against the others.
const COLD_RECALL: f32 = 0.5;
/// A block that fewer problems need waits for one of them: its reviews cost more than it gives.
const WIDELY_NEEDED: u32 = 3;
/// This many new blocks in a row, easy at first sight, show that the learner knows their blocks.
const FAST_TRACK_RUN: u32 = 3;
/// A problem goes first once blocks alone have had this many times the day's minutes and its own.
const BLOCK_SHARE: u32 = 2;

/// The plan for a whole day.
pub(super) fn morning(progress: &Progress, scope: &Scope) -> Vec<Pick> {
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
    if !builder.is_sweep() {
        builder.give_problem_its_turn();
    }
    builder.choose();
    if builder.picks.is_empty()
        && let Some(pick) = first_of(progress, scope, PlanBuilder::choose)
    {
        builder.insist(pick.drill);
    }
    builder.finish(0)
}

/// Adds to the end of `picks` until they take `minutes`.
pub(super) fn top_up(
    progress: &Progress,
    scope: &Scope,
    picks: Vec<Pick>,
    minutes: u32,
) -> Vec<Pick> {
    let kept = picks.len();
    let mut builder = PlanBuilder::new(progress, scope, picks, minutes);
    if builder.room > 0 {
        builder.choose();
    }
    builder.finish(kept)
}

/// Another day's worth; or else the next drill, however long; or else early reviews.
pub(super) fn more(progress: &Progress, scope: &Scope) -> Vec<Pick> {
    for step in [PlanBuilder::choose, PlanBuilder::review_early] {
        let mut builder = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
        step(&mut builder);
        if builder.picks.is_empty() {
            builder.picks.extend(first_of(progress, scope, step));
        }
        if !builder.picks.is_empty() {
            return builder.finish(0);
        }
    }
    Vec::new()
}

/// What would come first if minutes were no object.
fn first_of<'d>(
    progress: &'d Progress,
    scope: &'d Scope,
    step: fn(&mut PlanBuilder<'d>),
) -> Option<Pick> {
    let mut builder = PlanBuilder::new(progress, scope, Vec::new(), u32::MAX);
    step(&mut builder);
    builder.picks.into_iter().next()
}

impl PlanBuilder<'_> {
    fn choose(&mut self) {
        if self.is_sweep() {
            self.sweep();
        }
        for drill in self.best(|drill| self.is_due(drill), |drill| self.worth(drill)) {
            self.add(drill, self.due_reason(drill));
        }
        for block in self.new_blocks(|block| self.state(block).blame.is_some()) {
            self.add_new(block);
        }
        let problems = self.new_problems();
        let fast_track = self.progress.easy_run >= FAST_TRACK_RUN;
        for &problem in &problems {
            if fast_track || !self.has_problem() {
                self.add_new(problem);
            }
        }
        for block in self.new_blocks(|block| self.course.links[block].supports >= WIDELY_NEEDED) {
            self.add_new(block);
        }
        for &problem in &problems {
            self.add_new(problem);
        }
        self.prepare();
    }

    fn is_sweep(&self) -> bool {
        let interview = self.scope.interview;
        interview.is_some_and(|day| day - self.scope.today <= SWEEP_DAYS)
    }

    fn sweep(&mut self) {
        let used = |drill| self.course.is_block(drill) && self.course.links[drill].supports > 0;
        for block in self.best(used, |block| self.worth(block)) {
            if self.state(block).is_new() {
                self.add_new(block);
            } else {
                let problems = self.course.links[block].supports;
                self.add(block, Reason::Sweep { problems });
            }
        }
    }

    /// Spare minutes go to the blocks of the next problems, and to any block once none is left.
    fn prepare(&mut self) {
        for problem in self.new_problems() {
            let foundations = &self.course.links[problem].foundations;
            if self.progress.locks(problem).next().is_none() {
                if self.progress.minutes(problem) <= self.scope.minutes {
                    return;
                }
                continue;
            }
            let mut all_fit = true;
            for &block in foundations {
                if self.state(block).is_new() && self.is_free(block) {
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

    /// Short reviews would otherwise crowd a long problem out for ever.
    fn give_problem_its_turn(&mut self) {
        let passed_over =
            |drill| !self.course.is_block(drill) && self.progress.is_passed_over(drill);
        let oldest = self.best(passed_over, |drill| 1.0 - self.recall(drill));
        let earned = |&problem: &usize| {
            let minutes = self.progress.minutes(problem).max(self.scope.minutes);
            self.progress.block_minutes / BLOCK_SHARE >= minutes
        };
        if let Some(problem) = oldest
            .first()
            .copied()
            .or_else(|| self.next_problem().filter(earned))
        {
            self.insist(problem);
        }
    }

    /// Adds a drill to an empty plan. One longer than the day is the whole plan, and a problem of
    /// that length waits until the days since the last one hold its minutes.
    fn insist(&mut self, drill: usize) {
        let minutes = self.progress.minutes(drill);
        let last = self.progress.last_problem;
        let days = last.map_or(u32::MAX, |day| self.scope.today.since(day));
        if minutes > self.room {
            if self.course.is_block(drill) || days.saturating_mul(self.scope.minutes) >= minutes {
                self.room = minutes;
                self.add(drill, Reason::Overlong);
            }
        } else if self.state(drill).is_new() {
            self.add_new(drill);
        } else {
            self.add(drill, self.due_reason(drill));
        }
    }

    fn review_early(&mut self) {
        for drill in self.best(
            |drill| !self.state(drill).is_new(),
            |drill| self.worth(drill),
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
        let due = self.best(due, |drill| self.worth(drill));
        let unlocked = |&problem: &usize| self.progress.locks(problem).next().is_none();
        let new = || self.new_problems().into_iter().find(unlocked);
        due.first().copied().or_else(new)
    }

    /// The cheapest first, counting its share of each block that is still to learn.
    fn new_problems(&self) -> Vec<usize> {
        let minutes = |drill| self.progress.minutes(drill) as f32;
        let share = |&block: &usize| minutes(block) / self.course.links[block].supports as f32;
        let cost = |problem: usize| {
            let blocks = self.course.links[problem].foundations.iter();
            let unlearnt = blocks.filter(|&&block| self.state(block).is_new());
            minutes(problem) + unlearnt.map(share).sum::<f32>()
        };
        let new = |drill| !self.course.is_block(drill) && self.state(drill).is_new();
        self.best(new, |problem| -cost(problem))
    }

    /// The most needed first.
    fn new_blocks(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let new =
            |drill| self.course.is_block(drill) && self.state(drill).is_new() && wanted(drill);
        self.best(new, |block| self.course.links[block].supports as f32)
    }

    /// What an attempt wins back per minute, over all the problems that use the drill.
    fn worth(&self, drill: usize) -> f32 {
        let state = self.state(drill);
        let recall = match state.memory {
            Some(memory) if state.blame.is_none() => memory.recall(self.scope.today),
            _ => COLD_RECALL,
        };
        let uses = self.course.links[drill].used_by.len().max(1) as f32;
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
