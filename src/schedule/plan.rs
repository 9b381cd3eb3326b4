//! Today's plan: drawn up for the morning, then only mended as the day goes on.

use serde::Serialize;

use super::builder::{Pick, PlanBuilder, Scope, total};
use super::day::Day;
use super::progress::{Progress, Step};
use super::{Reason, Settings, policy};
use crate::drill::Kind;

/// The day may run over by one part in this many before entries are dropped.
const GRACE: u32 = 10;

#[derive(Debug, Clone, Copy, Default)]
pub struct Request<'a> {
    /// Replaces the focus of the settings.
    pub topic: Option<&'a str>,
    /// Once the day's plan is done, go on past its minutes.
    pub more: bool,
}

/// What is left for a day, in the order to do it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct DayPlan {
    /// The sum over `drills`.
    pub minutes: u32,
    pub minutes_spent: u32,
    pub drills: Vec<Planned>,
    /// How many more drills are due than the minutes hold.
    pub backlog: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Planned {
    pub drill: String,
    pub kind: Kind,
    pub minutes: u32,
    pub reason: Reason,
}

/// Something that happened today.
#[derive(Debug, Clone)]
pub(super) enum DayEvent {
    Attempt(Step),
    Skip(usize, Day),
}

/// One day of practice.
pub(super) struct Session<'s, 'a> {
    pub progress: &'s mut Progress<'a>,
    scope: Scope,
    spent_seconds: u32,
    picks: Vec<Pick>,
}

impl DayEvent {
    pub fn apply(&self, progress: &mut Progress) {
        match self {
            Self::Attempt(step) => progress.apply(step),
            Self::Skip(drill, until) => progress.skip(*drill, *until),
        }
    }
}

impl<'s, 'a> Session<'s, 'a> {
    pub fn open(
        progress: &'s mut Progress<'a>,
        settings: &Settings,
        topic: Option<&str>,
        today: Day,
    ) -> Self {
        let scope = Scope::new(progress.course, settings, topic, today);
        Self {
            picks: policy::morning(progress, &scope),
            progress,
            scope,
            spent_seconds: 0,
        }
    }

    pub fn follow(&mut self, event: &DayEvent) {
        let seconds = match event {
            DayEvent::Attempt(step) => {
                let par = self.progress.course.entries[step.drill].par_seconds();
                step.seconds.unwrap_or(par)
            }
            DayEvent::Skip(..) => 0,
        };
        self.spend(seconds, event);
    }

    pub fn spend(&mut self, seconds: u32, event: &DayEvent) {
        self.spent_seconds = self.spent_seconds.saturating_add(seconds);
        event.apply(self.progress);
        self.mend();
    }

    /// What is left, in order. With `more`, a day that is done gets a second helping.
    pub fn picks(&self, more: bool) -> Vec<Pick> {
        if more && self.picks.is_empty() {
            return policy::more(self.progress, &self.scope);
        }
        self.picks.clone()
    }

    pub fn plan(&self, more: bool) -> DayPlan {
        let picks = self.picks(more);
        let planned = |pick: &Pick| {
            let entry = &self.progress.course.entries[pick.drill];
            Planned {
                drill: entry.id.clone(),
                kind: entry.kind,
                minutes: pick.minutes,
                reason: pick.reason.clone(),
            }
        };
        let builder = PlanBuilder::new(self.progress, &self.scope, picks.clone(), 0);
        DayPlan {
            backlog: builder.best(|drill| builder.is_due(drill), |_| 0.0).len(),
            minutes: total(&picks),
            minutes_spent: self.minutes_spent(),
            drills: picks.iter().map(planned).collect(),
        }
    }

    fn minutes_spent(&self) -> u32 {
        self.spent_seconds.saturating_add(30) / 60
    }

    fn minutes_left(&self) -> u32 {
        self.scope.minutes.saturating_sub(self.minutes_spent())
    }

    /// Drops what is done, locked or out of time, and fills any minutes that this frees at the end.
    fn mend(&mut self) {
        let left = self.minutes_left();
        self.drop_unavailable();
        // Only a drill that is longer than the whole day starts out over the minutes.
        let untouched = self.spent_seconds == 0;
        let grace = if left == 0 {
            0
        } else {
            self.scope.minutes / GRACE
        };
        if !untouched && total(&self.picks) > left.saturating_add(grace) {
            while total(&self.picks) > left {
                let least = self.picks.iter().map(|pick| pick.rank).max();
                self.picks.retain(|pick| Some(pick.rank) != least);
                self.drop_unavailable();
            }
        }
        let picks = std::mem::take(&mut self.picks);
        self.picks = policy::top_up(self.progress, &self.scope, picks, left);
    }

    fn drop_unavailable(&mut self) {
        let mut kept = Vec::new();
        self.picks.retain_mut(|pick| {
            let mut locks = self.progress.locks(pick.drill).peekable();
            if pick.reason == Reason::Unlocking && locks.peek().is_none() {
                pick.reason = Reason::NewProblem;
            }
            let keep = locks.all(|block| kept.contains(&block))
                && self.scope.is_open(&self.progress.states[pick.drill]);
            kept.extend(keep.then_some(pick.drill));
            keep
        });
    }
}
