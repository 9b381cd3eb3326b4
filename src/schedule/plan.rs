//! Today's plan, which is made for the start of the day and then only adjusted as the day goes on.

use serde::Serialize;

use super::builder::{Pick, PlanBuilder, PlanScope, total_minutes};
use super::day::Day;
use super::progress::{AttemptFacts, LearnerProgress};
use super::{Reason, Settings, policy};
use crate::drill::Kind;

/// Drills are dropped only once the plan runs over by more than the day's minutes divided by this.
const OVERRUN_DIVISOR: u32 = 10;

#[derive(Debug, Clone, Copy, Default)]
pub struct PlanRequest<'a> {
    /// Replaces the focus of the settings.
    pub topic: Option<&'a str>,
    /// Once the day's plan is done, go on past its minutes.
    pub more: bool,
}

/// What is left for a day, in the order to do it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct DayPlan {
    /// The minutes that `drills` are expected to take.
    pub minutes: u32,
    pub minutes_spent: u32,
    pub drills: Vec<PlannedDrill>,
    /// How many due drills did not fit into the minutes.
    pub backlog: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PlannedDrill {
    pub drill: String,
    pub kind: Kind,
    pub minutes: u32,
    pub reason: Reason,
}

/// Something that happened today.
#[derive(Debug, Clone)]
pub(super) enum DayEvent {
    Attempt(AttemptFacts),
    Skip(usize, Day),
}

/// One day's plan, kept up to date as attempts are made.
pub(super) struct DayPlanner<'s, 'a> {
    pub progress: &'s mut LearnerProgress<'a>,
    scope: PlanScope,
    spent_seconds: u32,
    picks: Vec<Pick>,
}

impl DayEvent {
    pub fn apply(&self, progress: &mut LearnerProgress) {
        match self {
            Self::Attempt(facts) => progress.apply(facts),
            Self::Skip(drill, until) => progress.skip(*drill, *until),
        }
    }
}

impl<'s, 'a> DayPlanner<'s, 'a> {
    pub fn open(
        progress: &'s mut LearnerProgress<'a>,
        settings: &Settings,
        topic: Option<&str>,
        today: Day,
    ) -> Self {
        let scope = PlanScope::new(progress.course, settings, topic, today);
        Self {
            picks: policy::whole_day(progress, &scope),
            progress,
            scope,
            spent_seconds: 0,
        }
    }

    /// Applies an event with the time that it took, or with its drill's par if that is unknown.
    pub fn apply(&mut self, event: &DayEvent) {
        let seconds = match event {
            DayEvent::Attempt(facts) => {
                let par = self.progress.course.entries[facts.drill].par_seconds();
                facts.seconds.unwrap_or(par)
            }
            DayEvent::Skip(..) => 0,
        };
        self.apply_with_time(seconds, event);
    }

    pub fn apply_with_time(&mut self, seconds: u32, event: &DayEvent) {
        self.spent_seconds = self.spent_seconds.saturating_add(seconds);
        event.apply(self.progress);
        self.adjust();
    }

    /// The drills that are left, in order. With `more`, further drills are chosen once none is
    /// left.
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
            PlannedDrill {
                drill: entry.id.clone(),
                kind: entry.kind,
                minutes: pick.minutes,
                reason: pick.reason.clone(),
            }
        };
        let builder = PlanBuilder::new(self.progress, &self.scope, picks.clone(), 0);
        DayPlan {
            backlog: builder.ranked(|drill| builder.is_due(drill), |_| 0.0).len(),
            minutes: total_minutes(&picks),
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

    /// Drops the drills that are done, are locked or no longer fit, and fills any free minutes with
    /// more at the end.
    fn adjust(&mut self) {
        let left = self.minutes_left();
        self.drop_unavailable();
        // A plan starts out over its minutes only if its one drill is longer than the whole day,
        // and that drill must stay.
        let nothing_done_yet = self.spent_seconds == 0;
        let allowed_overrun = if left == 0 {
            0
        } else {
            self.scope.minutes / OVERRUN_DIVISOR
        };
        if !nothing_done_yet && total_minutes(&self.picks) > left.saturating_add(allowed_overrun) {
            while total_minutes(&self.picks) > left {
                let last_chosen = self.picks.iter().map(|pick| pick.rank).max();
                self.picks.retain(|pick| Some(pick.rank) != last_chosen);
                self.drop_unavailable();
            }
        }
        let picks = std::mem::take(&mut self.picks);
        self.picks = policy::top_up(self.progress, &self.scope, picks, left);
    }

    fn drop_unavailable(&mut self) {
        let mut kept = Vec::new();
        self.picks.retain_mut(|pick| {
            let mut locks = self.progress.locked_behind(pick.drill).peekable();
            if pick.reason == Reason::Unlocking && locks.peek().is_none() {
                pick.reason = Reason::NewProblem;
            }
            let keep = locks.all(|block| kept.contains(&block))
                && self.scope.may_offer(&self.progress.states[pick.drill]);
            kept.extend(keep.then_some(pick.drill));
            keep
        });
    }
}
