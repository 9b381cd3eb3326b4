//! A plan being filled: what may go into it, and whether it fits.

use super::day::Day;
use super::progress::{Progress, State};
use super::{Course, Entry, Reason, ReviewResult, Settings};

/// What holds for a whole day.
pub(super) struct Scope {
    pub minutes: u32,
    pub today: Day,
    /// Unless it is past.
    pub interview: Option<Day>,
    /// By drill: whether it is in a chosen topic.
    chosen: Vec<bool>,
}

#[derive(Debug, Clone)]
pub(super) struct Pick {
    pub drill: usize,
    pub minutes: u32,
    pub reason: Reason,
    /// The highest is the first to go when time runs short.
    pub rank: usize,
}

pub(super) struct PlanBuilder<'d> {
    pub progress: &'d Progress<'d>,
    pub course: &'d Course,
    pub scope: &'d Scope,
    pub picks: Vec<Pick>,
    pub room: u32,
}

impl Scope {
    pub fn new(course: &Course, settings: &Settings, topic: Option<&str>, today: Day) -> Self {
        let chosen = |entry: &Entry| match topic {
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
            chosen: course.entries.iter().map(chosen).collect(),
        }
    }

    /// Whether a drill may be offered today at all.
    pub fn is_open(&self, state: &State) -> bool {
        let today = Some(self.today);
        !state.suspended
            && state.attempted < today
            && state.skipped_until <= today
            && state.rests_until() <= today
    }
}

impl<'d> PlanBuilder<'d> {
    /// Starts from `picks`, which take their share of `minutes`.
    pub fn new(progress: &'d Progress, scope: &'d Scope, picks: Vec<Pick>, minutes: u32) -> Self {
        Self {
            progress,
            course: progress.course,
            scope,
            room: minutes.saturating_sub(total(&picks)),
            picks,
        }
    }

    /// The open drills of the chosen topics that are `wanted`, highest score first.
    pub fn best(&self, wanted: impl Fn(usize) -> bool, score: impl Fn(usize) -> f32) -> Vec<usize> {
        let drills = self.course.drills();
        let mut scored: Vec<(f32, usize)> = drills
            .filter(|&drill| self.scope.chosen[drill] && wanted(drill) && self.is_free(drill))
            .map(|drill| (score(drill), drill))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, drill)| drill).collect()
    }

    pub fn recall(&self, drill: usize) -> f32 {
        let memory = self.state(drill).memory;
        memory.map_or(0.0, |memory| memory.recall(self.scope.today))
    }

    pub fn state(&self, drill: usize) -> &State {
        &self.progress.states[drill]
    }

    pub fn is_due(&self, drill: usize) -> bool {
        let due = self.progress.due(drill);
        due.is_some_and(|due| due <= self.scope.today)
    }

    fn is_picked(&self, drill: usize) -> bool {
        self.picks.iter().any(|pick| pick.drill == drill)
    }

    pub fn is_free(&self, drill: usize) -> bool {
        self.scope.is_open(self.state(drill)) && !self.is_picked(drill)
    }

    pub fn due_reason(&self, drill: usize) -> Reason {
        let state = self.state(drill);
        match state.blame {
            _ if state.rests_until().is_some() => Reason::Rested,
            Some((_, culprit)) => Reason::Blamed {
                drill: self.course.entries[culprit].id.clone(),
            },
            None => self.review_reason(drill, |recall| Reason::Due { recall }),
        }
    }

    /// The reason `with` the drill's recall, if that has been shown.
    pub fn review_reason(&self, drill: usize, with: fn(f32) -> Reason) -> Reason {
        match self.state(drill).result {
            Some(result) if result != ReviewResult::Recalled => Reason::Unproven(result),
            _ => with(self.recall(drill)),
        }
    }

    /// Adds a new drill after the blocks that it is locked behind, if all of them fit.
    pub fn add_new(&mut self, drill: usize) -> bool {
        if self.progress.minutes(drill) > self.room {
            return false;
        }
        let (count, room) = (self.picks.len(), self.room);
        let locks: Vec<usize> = self.progress.locks(drill).collect();
        let reason = match (self.course.is_block(drill), locks.is_empty()) {
            (true, _) if self.state(drill).blame.is_some() => self.due_reason(drill),
            (true, _) => Reason::NewBlock {
                problems: self.course.links[drill].supports,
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
            self.room = room;
        }
        added
    }

    pub fn add(&mut self, drill: usize, reason: Reason) -> bool {
        let minutes = self.progress.minutes(drill);
        let fits = minutes <= self.room && self.is_free(drill);
        if fits {
            self.room -= minutes;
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

    /// Orders all but the first `kept`: reviews, new blocks, new problems.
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

pub(super) fn total(picks: &[Pick]) -> u32 {
    let minutes = picks.iter().map(|pick| pick.minutes);
    minutes.fold(0, u32::saturating_add)
}
