//! Builds one day's plan: which drills may go into it, and whether they fit its minutes.

use super::progress::{ClaimKind, DrillState, LearnerProgress};
use super::scope::PlanScope;
use super::{Course, Reason, ReviewResult};

/// A drill that has been chosen for the plan.
#[derive(Debug, Clone)]
pub(super) struct Pick {
    pub drill: usize,
    pub minutes: u32,
    pub reason: Reason,
    /// The order in which the drills were chosen. The last chosen is the first to be dropped when
    /// time runs short.
    pub rank: usize,
}

pub(super) struct PlanBuilder<'d> {
    pub progress: &'d LearnerProgress<'d>,
    pub course: &'d Course,
    pub scope: &'d PlanScope,
    pub picks: Vec<Pick>,
    pub minutes_free: u32,
}

impl<'d> PlanBuilder<'d> {
    /// Starts from `picks`, which take their share of `minutes`.
    pub fn new(
        progress: &'d LearnerProgress,
        scope: &'d PlanScope,
        picks: Vec<Pick>,
        minutes: u32,
    ) -> Self {
        Self {
            progress,
            course: progress.course,
            scope,
            minutes_free: minutes.saturating_sub(total_minutes(&picks)),
            picks,
        }
    }

    /// The `wanted` drills that could still be added to the plan, highest score first. The order of
    /// the learner's list breaks ties.
    pub fn ranked(
        &self,
        wanted: impl Fn(usize) -> bool,
        score: impl Fn(usize) -> f32,
    ) -> Vec<usize> {
        let drills = self.course.drills().filter(|&drill| {
            self.scope.drills[drill].in_chosen_topic && wanted(drill) && self.is_available(drill)
        });
        let mut scored = Vec::from_iter(drills.map(|drill| (score(drill), drill)));
        let position = |drill: usize| self.course.entries[drill].listed.map(|it| it.position);
        scored
            .sort_by(|a, b| (b.0.total_cmp(&a.0)).then_with(|| position(a.1).cmp(&position(b.1))));
        scored.into_iter().map(|(_, drill)| drill).collect()
    }

    pub fn recall(&self, drill: usize) -> f32 {
        let memory = self.state(drill).memory;
        memory.map_or(0.0, |memory| memory.recall(self.scope.today))
    }

    pub fn state(&self, drill: usize) -> &DrillState {
        &self.progress.states[drill]
    }

    pub fn is_due(&self, drill: usize) -> bool {
        let due = self.progress.due(drill);
        due.is_some_and(|due| due <= self.scope.today)
    }

    pub fn is_wanted(&self, drill: usize) -> bool {
        self.scope.drills[drill].is_wanted
    }

    /// Whether a problem in the plan requires the block, so that passing it gives the block credit.
    pub fn is_used_by_a_pick(&self, block: usize) -> bool {
        let users = &self.course.dependencies[block].used_by;
        self.picks.iter().any(|pick| users.contains(&pick.drill))
    }

    pub fn is_picked(&self, drill: usize) -> bool {
        self.picks.iter().any(|pick| pick.drill == drill)
    }

    pub fn is_available(&self, drill: usize) -> bool {
        self.scope.may_offer(self.state(drill)) && !self.is_picked(drill)
    }

    pub fn due_reason(&self, drill: usize) -> Reason {
        let state = self.state(drill);
        let id = |drill: usize| self.course.entries[drill].id.clone();
        match (state.blame, state.claim.map(|claim| claim.kind)) {
            _ if state.rests_until().is_some() => Reason::Rested,
            (Some(blame), _) if blame.is_mistake => Reason::MistakeIn {
                drill: id(blame.drill),
            },
            (Some(blame), _) => Reason::LackedIn {
                drill: id(blame.drill),
            },
            (None, Some(ClaimKind::Imported)) => Reason::OldSolve,
            (None, Some(ClaimKind::Known)) => Reason::SpotCheck,
            (None, None) => self.review_reason(drill, |recall| Reason::Due { recall }),
        }
    }

    /// The reason to give for a review. It is made by `with` from the predicted recall, unless the
    /// last review showed no recall to predict from.
    pub fn review_reason(&self, drill: usize, with: fn(f32) -> Reason) -> Reason {
        match self.state(drill).result {
            _ if self.progress.needs_steps(drill) => Reason::WithSteps,
            Some(result) if result != ReviewResult::Recalled => Reason::NotRecalled(result),
            _ => with(self.recall(drill)),
        }
    }

    /// Adds a drill after the blocks that it is locked behind. If they do not all fit, it adds none
    /// of them and returns false.
    pub fn add_with_blocks(&mut self, drill: usize) -> bool {
        if self.progress.minutes(drill) > self.minutes_free {
            return false;
        }
        let (count, minutes_free) = (self.picks.len(), self.minutes_free);
        let locks: Vec<usize> = self.progress.locked_behind(drill).collect();
        let state = self.state(drill);
        let reason = match (self.course.is_block(drill), locks.is_empty()) {
            _ if !state.is_new() || state.blame.is_some() => self.due_reason(drill),
            (true, _) => Reason::NewBlock {
                problems: self.scope.drills[drill].needed_by,
            },
            (false, true) => Reason::NewProblem,
            (false, false) => Reason::Unlocking,
        };
        let unlocked = locks.into_iter().all(|block| {
            self.is_picked(block)
                || ((self.state(block).is_new() || self.is_due(block))
                    && self.add_with_blocks(block))
        });
        let added = unlocked && self.add(drill, reason);
        if !added {
            self.picks.truncate(count);
            self.minutes_free = minutes_free;
        }
        added
    }

    /// Adds the drill if it is available and fits, and returns whether it did.
    pub fn add(&mut self, drill: usize, reason: Reason) -> bool {
        let minutes = self.progress.minutes(drill);
        let fits = minutes <= self.minutes_free && self.is_available(drill);
        if fits {
            self.minutes_free -= minutes;
            let last = self.picks.iter().map(|pick| pick.rank).max();
            self.picks.push(Pick {
                drill,
                minutes,
                reason,
                rank: last.map_or(0, |rank| rank + 1),
            });
        }
        fits
    }

    /// Returns the picks. The first `kept` stay in place. The rest are sorted into the way to a goal
    /// and the blocks that a failure points to, then reviews, new blocks and new problems.
    pub fn finish(mut self, kept: usize) -> Vec<Pick> {
        let (progress, course) = (self.progress, self.course);
        let urgent = self.picks.iter().rposition(|pick| {
            matches!(pick.reason, Reason::Goal | Reason::TowardsGoal { .. })
                || (matches!(pick.reason, Reason::LackedIn { .. })
                    && progress.states[pick.drill].is_new())
        });
        let fixed = urgent.map_or(kept, |last| kept.max(last + 1));
        self.picks[fixed..].sort_by_key(|pick| {
            (
                progress.states[pick.drill].is_new(),
                !course.is_block(pick.drill),
            )
        });
        self.picks
    }
}

pub(super) fn total_minutes(picks: &[Pick]) -> u32 {
    let minutes = picks.iter().map(|pick| pick.minutes);
    minutes.fold(0, u32::saturating_add)
}
