//! The drills that come back: due ones, the blocks behind a failure, and spot checks.

use crate::schedule::builder::PlanBuilder;
use crate::schedule::progress::{Blame, ClaimKind};
use crate::schedule::{Reason, ReviewResult};

/// The recall assumed for a drill that has not been recalled, so that it can be ranked with the
/// others.
const UNPROVEN_RECALL: f32 = 0.5;
/// The weight of a drill that nothing on the learner's list needs.
const LEAST_WEIGHT: f32 = 0.5;
/// A day of this many minutes holds two problems.
const TWO_PROBLEM_MINUTES: u32 = 40;

impl PlanBuilder<'_> {
    /// Adds the blocks never yet attempted that a mistake or a failed problem points to. Those that
    /// have been attempted fall due instead.
    pub(super) fn add_blamed_blocks(&mut self, wanted: impl Fn(Blame) -> bool) {
        let is_blamed = |block| {
            let state = self.state(block);
            state.blame.is_some_and(&wanted) && (state.is_new() || state.claim.is_some())
        };
        let is_in_scope = |&block: &usize| {
            let source = self.state(block).blame.map_or(block, |blame| blame.drill);
            [block, source]
                .iter()
                .any(|&it| self.scope.drills[it].in_chosen_topic)
        };
        let blocks = self.course.drills().filter(|&block| is_blamed(block));
        let mut blocks = Vec::from_iter(blocks.filter(is_in_scope));
        blocks.sort_by_key(|&block| self.course.dependencies[block].all_requires.len());
        for block in blocks {
            self.add_with_blocks(block);
        }
    }

    pub(super) fn add_reviews(&mut self) {
        let is_due =
            |drill| self.is_due(drill) && (self.is_wanted(drill) || self.is_in_doubt(drill));
        let due = self.ranked(is_due, |drill| self.value_per_minute(drill));
        let minutes = due.iter().map(|&drill| self.progress.minutes(drill));
        let is_backlog = minutes.fold(0, u32::saturating_add) > self.scope.minutes;
        let can_wait = |&drill: &usize| {
            self.progress.is_solid(drill)
                || (is_backlog && !self.course.is_block(drill) && !self.is_in_doubt(drill))
        };
        let (later, first): (Vec<usize>, Vec<usize>) = due.into_iter().partition(can_wait);
        for drill in first {
            self.add(drill, self.due_reason(drill));
        }
        // Months of old passes would otherwise keep every new problem away for weeks.
        if is_backlog && !self.has_had_new_problem_lately() {
            self.add_next_problem();
        }
        for drill in later {
            if !(self.progress.is_solid(drill) && self.review_through_problem(drill)) {
                self.add(drill, self.due_reason(drill));
            }
        }
    }

    /// Plans a problem in place of a solid block. Returns whether the block's review is taken care of,
    /// which it also is if such a problem can be planned on one of the next days.
    fn review_through_problem(&mut self, block: usize) -> bool {
        if self.is_used_by_a_pick(block) {
            return true;
        }
        let mut problems = self.new_problems();
        problems.retain(|&problem| {
            self.course.dependencies[problem].requires.contains(&block)
                && self.course.entries[problem].judged
                && !self.progress.is_locked(problem)
                && self.progress.minutes(problem) <= self.scope.minutes
        });
        let reason = Reason::InPlaceOf {
            block: self.course.entries[block].id.clone(),
        };
        problems
            .iter()
            .any(|&problem| self.add(problem, reason.clone()))
            || !(problems.is_empty() || self.progress.is_passed_over(block))
    }

    pub(super) fn add_spot_check_if_its_turn(&mut self) {
        if self.progress.is_spot_check_due(self.scope.today) {
            self.add_spot_check();
        }
    }

    /// Gives spare minutes to what can best wait: reviews from outside the list and, once nothing
    /// new is left, old solves.
    pub(super) fn add_spare_reviews(&mut self) {
        let is_unlisted = |drill| self.is_due(drill) && !self.is_wanted(drill);
        for drill in self.ranked(is_unlisted, |drill| self.value_per_minute(drill)) {
            self.add(drill, self.due_reason(drill));
        }
        if self.new_problems().is_empty() {
            for drill in self.claimed() {
                if self
                    .state(drill)
                    .claim
                    .is_some_and(|it| it.kind == ClaimKind::Imported)
                {
                    self.add(drill, self.due_reason(drill));
                }
            }
            self.add_spot_check();
        }
    }

    pub(super) fn review_early(&mut self) {
        for drill in self.claimed() {
            self.add(drill, self.due_reason(drill));
        }
        let practised = |drill| !self.state(drill).is_new() && self.state(drill).claim.is_none();
        for drill in self.ranked(practised, |drill| self.value_per_minute(drill)) {
            self.add(
                drill,
                self.review_reason(drill, |recall| Reason::Early { recall }),
            );
        }
    }

    /// The recall that an attempt would regain for each minute spent, times the drill's weight.
    pub(super) fn value_per_minute(&self, drill: usize) -> f32 {
        let state = self.state(drill);
        match state.memory {
            Some(memory) if state.blame.is_none() => {
                self.value_at(drill, memory.recall(self.scope.today))
            }
            _ => self.value_at(drill, UNPROVEN_RECALL),
        }
    }

    pub(super) fn value_at(&self, drill: usize, recall: f32) -> f32 {
        let weight = self.scope.drills[drill].weight.max(LEAST_WEIGHT);
        weight * (1.0 - recall) / self.progress.minutes(drill) as f32
    }

    /// Whether its last attempt did not show recall, or a mistake points to it.
    pub(super) fn is_in_doubt(&self, drill: usize) -> bool {
        let state = self.state(drill);
        let is_unproven = state
            .result
            .is_some_and(|result| result != ReviewResult::Recalled);
        (is_unproven && state.claim.is_none()) || state.blame.is_some()
    }

    /// Adds one claimed drill, unless today has had one.
    fn add_spot_check(&mut self) {
        let is_claimed = |drill: usize| self.state(drill).claim.is_some();
        if self.progress.last_spot_check < Some(self.scope.today)
            && !self.picks.iter().any(|pick| is_claimed(pick.drill))
        {
            let mut claimed = self.claimed().into_iter();
            claimed.any(|drill| self.add(drill, self.due_reason(drill)));
        }
    }

    /// The claimed drills, starting with those that matter most in the topics tested least.
    fn claimed(&self) -> Vec<usize> {
        let met = self.problems_met();
        self.ranked(
            |drill| self.state(drill).claim.is_some() && self.is_wanted(drill),
            |drill| {
                let chance = self.progress.skill.chance(self.course, drill);
                self.value_at(drill, chance) / (1.0 + met.by_topic[self.course.topic_of(drill)])
            },
        )
    }

    /// On days too short for two problems, a new one and a review take turns.
    fn has_had_new_problem_lately(&self) -> bool {
        let days = if self.scope.minutes < TWO_PROBLEM_MINUTES {
            2
        } else {
            1
        };
        let is_new_problem = |drill| !self.course.is_block(drill) && self.state(drill).is_new();
        (self.progress.last_new_problem).is_some_and(|last| self.scope.today.since(last) < days)
            || self.picks.iter().any(|pick| is_new_problem(pick.drill))
    }
}
