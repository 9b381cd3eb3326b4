//! Which drills get the day's minutes. `docs/scheduling.md` explains the order.

use super::day::Day;
use super::plan::total;
use super::progress::{Progress, State};
use super::{Course, Reason, Settings};

/// The days before the interview that go to the weakest and most used blocks.
const SWEEP_DAYS: i32 = 4;
/// This many new blocks in a row, easy at first sight, show that the learner knows their blocks.
const FAST_TRACK_RUN: u32 = 3;

/// What holds for a whole day.
pub(super) struct Scope {
    pub minutes: u32,
    today: Day,
    /// Unless it is past.
    interview: Option<Day>,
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

/// A plan being filled.
pub(super) struct Draft<'d> {
    progress: &'d Progress<'d>,
    course: &'d Course,
    scope: &'d Scope,
    picks: Vec<Pick>,
    room: u32,
}

impl Scope {
    pub fn new(course: &Course, settings: &Settings, topic: Option<&str>, today: Day) -> Self {
        let chosen = |of: &String| match topic {
            Some(topic) => topic == of,
            None => settings.focus.is_empty() || settings.focus.contains(of),
        };
        Self {
            minutes: settings.minutes,
            today,
            interview: settings
                .interview
                .map(Day::from)
                .filter(|&day| day >= today),
            chosen: course.entries.iter().map(|e| chosen(&e.topic)).collect(),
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

impl<'d> Draft<'d> {
    /// Adds to the end of `picks` until they take `minutes`.
    pub fn fill(
        progress: &'d Progress,
        scope: &'d Scope,
        picks: Vec<Pick>,
        minutes: u32,
    ) -> Vec<Pick> {
        let kept = picks.len();
        let mut draft = Self::new(progress, scope, picks, minutes);
        if draft.room > 0 {
            draft.choose();
        }
        draft.finish(kept)
    }

    /// Another day's worth, or failing that the drills that have faded most.
    pub fn more(progress: &'d Progress, scope: &'d Scope) -> Vec<Pick> {
        let mut draft = Self::new(progress, scope, Vec::new(), scope.minutes);
        draft.choose();
        if draft.picks.is_empty() {
            draft.review_early();
        }
        draft.finish(0)
    }

    fn new(progress: &'d Progress, scope: &'d Scope, picks: Vec<Pick>, minutes: u32) -> Self {
        Self {
            progress,
            course: progress.course,
            scope,
            room: minutes.saturating_sub(total(&picks)),
            picks,
        }
    }

    fn choose(&mut self) {
        self.sweep();
        for drill in self.best(|drill| self.is_due(drill), |drill| self.worth(drill)) {
            self.add(drill, self.due_reason(drill));
        }
        let problems = self.new_problems();
        let fast_track = self.progress.easy_run >= FAST_TRACK_RUN;
        for &problem in &problems {
            if fast_track || !self.has_problem() {
                self.add_new(problem);
            }
        }
        let new_block = |drill| self.course.is_block(drill) && self.state(drill).is_new();
        for block in self.best(new_block, |drill| self.course.links[drill].supports as f32) {
            self.add_new(block);
        }
        for problem in problems {
            self.add_new(problem);
        }
    }

    fn sweep(&mut self) {
        let near = |&day: &Day| day - self.scope.today <= SWEEP_DAYS;
        if self.scope.interview.filter(near).is_none() {
            return;
        }
        let known = |drill| self.course.is_block(drill) && !self.state(drill).is_new();
        for block in self.best(known, |drill| self.worth(drill)) {
            let problems = self.course.links[block].used_by.len();
            self.add(block, Reason::Sweep { problems });
        }
    }

    fn review_early(&mut self) {
        for drill in self.best(
            |drill| !self.state(drill).is_new(),
            |drill| self.worth(drill),
        ) {
            let recall = self.recall(drill);
            self.add(drill, Reason::Early { recall });
        }
    }

    fn new_problems(&self) -> Vec<usize> {
        let new = |drill| !self.course.is_block(drill) && self.state(drill).is_new();
        self.best(new, |drill| -(self.progress.minutes(drill) as f32))
    }

    /// The open drills of the chosen topics that are `wanted`, highest score first.
    fn best(&self, wanted: impl Fn(usize) -> bool, score: impl Fn(usize) -> f32) -> Vec<usize> {
        let drills = self.course.drills();
        let mut scored: Vec<(f32, usize)> = drills
            .filter(|&drill| self.scope.chosen[drill] && wanted(drill) && self.is_free(drill))
            .map(|drill| (score(drill), drill))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, drill)| drill).collect()
    }

    /// What a review wins back per minute.
    fn worth(&self, drill: usize) -> f32 {
        let uses = self.course.links[drill].used_by.len().max(1) as f32;
        uses * (1.0 - self.recall(drill)) / self.progress.minutes(drill) as f32
    }

    fn recall(&self, drill: usize) -> f32 {
        let memory = self.state(drill).memory;
        memory.map_or(0.0, |memory| memory.recall(self.scope.today))
    }

    fn state(&self, drill: usize) -> &State {
        &self.progress.states[drill]
    }

    fn is_due(&self, drill: usize) -> bool {
        let due = self.progress.due(drill);
        due.is_some_and(|due| due <= self.scope.today)
    }

    fn is_picked(&self, drill: usize) -> bool {
        self.picks.iter().any(|pick| pick.drill == drill)
    }

    fn is_free(&self, drill: usize) -> bool {
        self.scope.is_open(self.state(drill)) && !self.is_picked(drill)
    }

    fn has_problem(&self) -> bool {
        self.progress.last_problem >= Some(self.scope.today)
            || self
                .picks
                .iter()
                .any(|pick| !self.course.is_block(pick.drill))
    }

    fn due_reason(&self, drill: usize) -> Reason {
        let state = self.state(drill);
        match state.blame {
            _ if state.rests_until().is_some() => Reason::Rested,
            Some((_, culprit)) => Reason::Blamed {
                drill: self.course.entries[culprit].id.clone(),
            },
            None => Reason::Due {
                recall: self.recall(drill),
            },
        }
    }

    /// Adds a new drill after the blocks that it is locked behind, if all of them fit.
    fn add_new(&mut self, drill: usize) -> bool {
        let (count, room) = (self.picks.len(), self.room);
        let locks: Vec<usize> = self.progress.locks(drill).collect();
        let reason = match (self.course.is_block(drill), locks.is_empty()) {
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

    fn add(&mut self, drill: usize, reason: Reason) -> bool {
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

    /// Orders the additions: reviews, new blocks, new problems.
    fn finish(mut self, kept: usize) -> Vec<Pick> {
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
