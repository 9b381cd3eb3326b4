//! The last days before the interview, which go to failed and weak problems.

use crate::schedule::Reason;
use crate::schedule::builder::PlanBuilder;
use crate::schedule::day::Day;

/// A problem is weak if its recall on the day of the interview will be below this.
const WEAK_RECALL: f32 = 0.75;
/// Blocks get a third of the day, and up to half if no problem fits the rest.
const BLOCKS_DIVISOR: u32 = 3;
const SPARE_BLOCKS_DIVISOR: u32 = 2;

impl PlanBuilder<'_> {
    pub(super) fn add_final_review(&mut self, interview: Day) {
        let (course, progress) = (self.course, self.progress);
        let first_day = self.scope.final_days_from();
        let recall = |drill: usize| {
            progress.states[drill]
                .shown_recall(interview)
                .unwrap_or(0.0)
        };
        let is_weak = |drill: usize| {
            let state = &progress.states[drill];
            let is_tested = state.attempted.is_some() && state.claim.is_none() && !state.was_known;
            let has_had_last_look = state.is_recalled() && state.attempted >= first_day;
            let has_faded = course.is_block(drill) || recall(drill) < WEAK_RECALL;
            state.blame.is_some() || (is_tested && has_faded && !has_had_last_look)
        };
        let weak = self.ranked(
            |drill| is_weak(drill) && (self.is_wanted(drill) || self.is_in_doubt(drill)),
            |drill| self.value_at(drill, recall(drill)),
        );
        let (blocks, mut problems): (Vec<usize>, Vec<usize>) =
            weak.into_iter().partition(|&drill| course.is_block(drill));
        problems.sort_by_key(|&problem| !self.is_in_doubt(problem));

        // One problem goes first, so that short blocks cannot take its room.
        if !self.has_problem() {
            problems
                .iter()
                .any(|&problem| self.add_weak_problem(problem));
        }
        if !self.has_new_block() {
            let mut new = self.new_blocks(|_| true).into_iter();
            new.any(|block| self.add_final_block(block, BLOCKS_DIVISOR));
        }
        for &block in &blocks {
            self.add_final_block(block, BLOCKS_DIVISOR);
        }
        for problem in problems {
            self.add_weak_problem(problem);
        }
        while self.add_best_problem(|builder, problem| !builder.progress.is_locked(problem)) {}
        // Someone who starts this late has nothing to review, and no problem is unlocked.
        if !self.has_problem() {
            self.add_next_problem();
        }
        for block in blocks {
            self.add_final_block(block, SPARE_BLOCKS_DIVISOR);
        }
        self.add_spare_reviews();
    }

    fn add_weak_problem(&mut self, problem: usize) -> bool {
        let is_failed = self.is_in_doubt(problem);
        self.add(problem, Reason::BeforeInterview { is_failed })
    }

    fn add_final_block(&mut self, block: usize, divisor: u32) -> bool {
        let is_today = |&drill: &usize| {
            self.is_picked(drill) || self.state(drill).attempted == Some(self.scope.today)
        };
        let blocks = self
            .course
            .drills()
            .filter(|&drill| self.course.is_block(drill));
        let minutes = blocks
            .filter(is_today)
            .chain([block])
            .map(|it| self.progress.minutes(it));
        let problems = self.scope.drills[block].needed_by;
        minutes.fold(0, u32::saturating_add) <= self.scope.minutes / divisor
            && !self.progress.is_locked(block)
            && self.add(block, Reason::FinalReview { problems })
    }
}
