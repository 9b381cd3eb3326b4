//! Today's plan, which is made for the start of the day and then only adjusted as the day goes on.

use serde::Serialize;

use super::builder::{Pick, PlanBuilder, total_minutes};
use super::day::Day;
use super::progress::{AttemptFacts, Claim, LearnerProgress};
use super::scope::PlanScope;
use super::{Reason, ReviewResult, Settings, policy};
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
    pub extras: Vec<Extra>,
}

/// Something to do that is not a drill. The plan keeps no minutes for it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Extra {
    /// The interview is a few days away, and those days have had no mock interview yet.
    Mock,
    /// To read before one of the day's drills.
    Primer { name: String, before: String },
    /// A block's lesson, which a wrong answer on this problem has brought.
    Lesson { name: String, missed: String },
    /// How many problems are left of the day's quiz.
    Quiz { problems: u32 },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PlannedDrill {
    pub drill: String,
    pub kind: Kind,
    pub minutes: u32,
    pub reason: Reason,
    /// Whether it opens with the solution's steps in the file.
    pub guided: bool,
}

/// Something that happened today.
#[derive(Debug, Clone)]
pub(super) enum DayEvent {
    Attempt(AttemptFacts),
    Skip(usize, Day),
    Claim(usize, Claim),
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
            Self::Claim(drill, claim) => progress.claim(*drill, *claim),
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
            DayEvent::Skip(..) | DayEvent::Claim(..) => 0,
        };
        self.apply_with_time(seconds, event);
    }

    pub fn apply_with_time(&mut self, seconds: u32, event: &DayEvent) {
        self.spent_seconds = self.spent_seconds.saturating_add(seconds);
        event.apply(self.progress);
        if let DayEvent::Attempt(facts) = event
            && facts.result == ReviewResult::Failed
        {
            self.put_first(policy::blocks_lacking(
                self.progress,
                &self.scope,
                facts.drill,
                self.minutes_left(),
            ));
        }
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
                guided: self.progress.needs_steps(pick.drill),
            }
        };
        let builder = PlanBuilder::new(self.progress, &self.scope, picks.clone(), 0);
        let is_waiting = |drill| {
            builder.is_due(drill)
                && builder.is_wanted(drill)
                && !(self.progress.is_solid(drill) && builder.is_used_by_a_pick(drill))
        };
        let final_days = self.scope.final_days_from();
        let needs_mock = final_days.is_some()
            && self.progress.last_mock < final_days
            && self.scope.interview > Some(self.scope.today);
        DayPlan {
            backlog: builder.ranked(is_waiting, |_| 0.0).len(),
            extras: needs_mock.then_some(Extra::Mock).into_iter().collect(),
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

    /// Moves or adds these to the front, where they are also the last to be dropped.
    fn put_first(&mut self, mut first: Vec<Pick>) {
        self.picks
            .retain(|pick| first.iter().all(|it| it.drill != pick.drill));
        for pick in &mut self.picks {
            pick.rank += first.len();
        }
        first.append(&mut self.picks);
        self.picks = first;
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
