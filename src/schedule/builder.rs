//! Builds one day's plan: which drills may go into it, and whether they fit its minutes.

use super::day::Day;
use super::progress::{DrillState, LearnerProgress};
use super::{Course, CourseEntry, Reason, ReviewResult, Settings};

/// The settings that a day's plan is made under.
pub(super) struct PlanScope {
    pub minutes: u32,
    pub today: Day,
    /// The day of the interview, or `None` if there is none or it has passed.
    pub interview: Option<Day>,
    /// For each drill, whether it is in a topic that the plan may draw from.
    in_chosen_topic: Vec<bool>,
}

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

impl PlanScope {
    pub fn new(course: &Course, settings: &Settings, topic: Option<&str>, today: Day) -> Self {
        let in_chosen_topic = |entry: &CourseEntry| match topic {
            Some(topic) => topic == entry.topic,
            None => settings.has_in_focus(entry),
        };
        Self {
            minutes: settings.minutes,
            today,
            interview: settings
                .interview
                .map(Day::from)
                .filter(|&day| day >= today),
            in_chosen_topic: course.entries.iter().map(in_chosen_topic).collect(),
        }
    }

    /// Whether a drill may be offered today at all.
    pub fn may_offer(&self, state: &DrillState) -> bool {
        let today = Some(self.today);
        !state.suspended
            && state.attempted < today
            && state.skipped_until <= today
            && state.rests_until() <= today
    }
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

    /// The `wanted` drills that could still be added to the plan, highest score first.
    pub fn ranked(
        &self,
        wanted: impl Fn(usize) -> bool,
        score: impl Fn(usize) -> f32,
    ) -> Vec<usize> {
        let drills = self.course.drills();
        let mut scored: Vec<(f32, usize)> = drills
            .filter(|&drill| {
                self.scope.in_chosen_topic[drill] && wanted(drill) && self.is_available(drill)
            })
            .map(|drill| (score(drill), drill))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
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

    fn is_picked(&self, drill: usize) -> bool {
        self.picks.iter().any(|pick| pick.drill == drill)
    }

    pub fn is_available(&self, drill: usize) -> bool {
        self.scope.may_offer(self.state(drill)) && !self.is_picked(drill)
    }

    pub fn due_reason(&self, drill: usize) -> Reason {
        let state = self.state(drill);
        match state.pending_mistake {
            _ if state.rests_until().is_some() => Reason::Rested,
            Some((_, source)) => Reason::MistakeIn {
                drill: self.course.entries[source].id.clone(),
            },
            None => self.review_reason(drill, |recall| Reason::Due { recall }),
        }
    }

    /// The reason to give for a review. It is made by `with` from the predicted recall, unless the
    /// last review showed no recall to predict from.
    pub fn review_reason(&self, drill: usize, with: fn(f32) -> Reason) -> Reason {
        match self.state(drill).result {
            Some(result) if result != ReviewResult::Recalled => Reason::NotRecalled(result),
            _ => with(self.recall(drill)),
        }
    }

    /// Adds a new drill after the blocks that it is locked behind. If they do not all fit, it adds
    /// none of them and returns false.
    pub fn add_new(&mut self, drill: usize) -> bool {
        if self.progress.minutes(drill) > self.minutes_free {
            return false;
        }
        let (count, minutes_free) = (self.picks.len(), self.minutes_free);
        let locks: Vec<usize> = self.progress.locked_behind(drill).collect();
        let reason = match (self.course.is_block(drill), locks.is_empty()) {
            (true, _) if self.state(drill).pending_mistake.is_some() => self.due_reason(drill),
            (true, _) => Reason::NewBlock {
                problems: self.course.dependencies[drill].dependent_problems,
            },
            (false, true) => Reason::NewProblem,
            (false, false) => Reason::Unlocking,
        };
        let unlocked = locks.into_iter().all(|block| {
            self.is_picked(block)
                || if self.state(block).is_new() {
                    self.add_new(block)
                } else {
                    self.is_due(block) && self.add(block, self.due_reason(block))
                }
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

    /// Returns the picks. The first `kept` stay in place, and the rest are sorted into reviews,
    /// then new blocks, then new problems.
    pub fn finish(mut self, kept: usize) -> Vec<Pick> {
        let (progress, course) = (self.progress, self.course);
        self.picks[kept..].sort_by_key(|pick| {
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
