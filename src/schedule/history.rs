//! Reduces the records, in whatever order they come, to the attempts and the decisions that are in
//! force.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;

use super::day::{Day, are_consecutive_days};
use super::memory::MAX_INTERVAL;
use super::plan::DayEvent;
use super::progress::{AttemptFacts, Claim, ClaimKind};
use super::study::Study;
use super::wrong_clock::put_in_order;
use super::{Course, Rated, ReviewResult, rate};
use crate::record::{Attempt, Decision, DecisionKind, Moment, Outcome, Rating, Record};

/// The attempts that count, with their ratings, and the skips and suspensions in force.
pub struct History<'a> {
    pub(super) course: &'a Course,
    pub(super) skips: Vec<SkippedDrill>,
    pub(super) suspended: Vec<usize>,
    pub(super) study: Study<'a>,
    /// When each drill was marked as known or had an old solution imported, oldest first.
    claims: Vec<(Moment, usize, ClaimKind)>,
    pub(super) totals: Vec<AttemptTotals>,
    attempts: Vec<RatedAttempt<'a>>,
    /// The attempts that have been undone, each with the decision that undid it.
    pub(super) undone: Vec<(RatedAttempt<'a>, &'a Decision)>,
}

/// An attempt, with its rating and its day.
#[derive(Debug, Clone, Copy)]
pub struct RatedAttempt<'a> {
    pub attempt: &'a Attempt,
    /// Its rating, including any that the learner chose afterwards.
    pub rated: Rated,
    /// When it was finished: its own time, unless a later attempt shows that to be wrong.
    pub(super) at: Moment,
    pub(super) day: Day,
    pub(super) drill: Option<usize>,
    /// Whether the scheduler ignores it, because its date was wrong and it has been moved to a day
    /// with a later attempt at the same drill.
    pub(super) is_superseded: bool,
}

/// An attempt as `etude log` lists it. Undone attempts keep their numbers.
#[derive(Debug, Clone, Copy)]
pub struct NumberedAttempt<'a> {
    /// Its place in order of time, counted from 1.
    pub number: usize,
    pub rated_attempt: RatedAttempt<'a>,
    pub undone: bool,
    /// It is a slow pass that a better one has replaced, which also makes it `undone`.
    pub replaced: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct AttemptTotals {
    pub attempts: u32,
    pub best_seconds: Option<u32>,
}

pub(super) struct SkippedDrill {
    pub at: Moment,
    pub drill: usize,
    pub until: Day,
}

impl<'a> History<'a> {
    /// Records of the same instant are taken in the order of their ids.
    pub fn new(course: &'a Course, records: &'a [Record]) -> Self {
        let mut decisions: Vec<&Decision> = Vec::new();
        let mut attempts = Vec::with_capacity(records.len());
        for record in records {
            match record {
                Record::Decision(decision) => decisions.push(decision),
                Record::Attempt(attempt) => attempts.push(RatedAttempt::new(course, attempt)),
            }
        }
        decisions.sort_by_key(|decision| (decision.at, &decision.id));

        let (mut undos, mut ratings) = (HashMap::new(), HashMap::new());
        let (mut skips, mut suspensions) = (Vec::new(), BTreeMap::new());
        let (mut known, study) = (BTreeMap::new(), Study::new(course, &decisions));
        for decision in decisions {
            match &decision.kind {
                DecisionKind::Note { .. }
                | DecisionKind::Quiz { .. }
                | DecisionKind::Answer { .. }
                | DecisionKind::Read { .. } => {}
                DecisionKind::Undo { attempt } => {
                    undos.insert(attempt, decision);
                }
                DecisionKind::Redo { attempt } => {
                    undos.remove(attempt);
                }
                DecisionKind::Rate { attempt, rating } => {
                    ratings.insert(attempt, *rating);
                }
                DecisionKind::Skip { drill, until } => {
                    skips.extend(course.find(drill).map(|drill| SkippedDrill {
                        at: decision.at,
                        drill,
                        until: Day::from(*until).min(Day::of(decision.at) + MAX_INTERVAL),
                    }))
                }
                DecisionKind::Known {
                    drill,
                    known: is_known,
                } => {
                    known.extend(
                        course
                            .find(drill)
                            .map(|drill| (drill, is_known.then_some(decision.at))),
                    );
                }
                DecisionKind::Suspend { drill, suspended } => {
                    suspensions.extend(course.find(drill).map(|drill| (drill, *suspended)));
                }
            }
        }
        let undone = attempts.extract_if(.., |rated_attempt| {
            if let Some(&rating) = ratings.get(&rated_attempt.attempt.id)
                && !rated_attempt.attempt.additions.guided
            {
                rated_attempt.rated = Rated::chosen(rating);
            }
            undos.contains_key(&rated_attempt.attempt.id)
        });
        let undone = undone.map(|it| (it, undos[&it.attempt.id])).collect();
        put_in_order(&mut attempts);
        suspensions.retain(|_, suspended| *suspended);
        let known =
            (known.into_iter()).filter_map(|(drill, at)| Some((at?, drill, ClaimKind::Known)));
        let imported = attempts
            .iter()
            .filter(|it| it.is_imported() && it.rated.rating != Rating::Again);
        let imported = imported.filter_map(|it| Some((it.at, it.drill?, ClaimKind::Imported)));
        let mut claims = Vec::from_iter(imported.chain(known));
        claims.sort_by_key(|&(at, ..)| at);
        Self {
            course,
            claims,
            skips,
            study,
            suspended: suspensions.into_keys().collect(),
            totals: totals_by_drill(course, &attempts),
            attempts,
            undone,
        }
    }

    pub fn course(&self) -> &'a Course {
        self.course
    }

    /// The attempts that count, oldest first, including those at drills that are not in the course.
    pub fn attempts(&self) -> &[RatedAttempt<'a>] {
        &self.attempts
    }

    /// The same without imported solutions, which were no practice.
    pub fn practice(&self) -> Vec<RatedAttempt<'a>> {
        let attempts = self.attempts.iter().copied();
        attempts.filter(|it| !it.is_imported()).collect()
    }

    /// Every attempt, oldest first.
    pub fn log(&self) -> Vec<NumberedAttempt<'a>> {
        let mut all = Vec::from_iter(
            self.attempts
                .iter()
                .map(|&rated_attempt| (rated_attempt, false)),
        );
        all.extend(
            self.undone
                .iter()
                .map(|&(rated_attempt, _)| (rated_attempt, true)),
        );
        all.sort_by_key(|(rated_attempt, _)| rated_attempt.order());
        let replaced = self.replaced();
        let numbered =
            |((rated_attempt, undone), number): ((RatedAttempt<'a>, _), _)| NumberedAttempt {
                number,
                rated_attempt,
                undone,
                replaced: replaced.contains(&rated_attempt.attempt.id),
            };
        all.into_iter().zip(1..).map(numbered).collect()
    }

    pub fn days_practised(&self) -> usize {
        self.practice().chunk_by(|a, b| a.day == b.day).count()
    }

    /// How many days in a row, ending today or yesterday, have had an attempt.
    pub fn streak(&self, now: Moment) -> u32 {
        let today = Day::of(now);
        let (mut streak, mut next) = (0, now);
        for day in self.practice().chunk_by(|a, b| a.day == b.day).rev() {
            let first = day[0].at;
            // After a flight west, a date later than today can already be in the past.
            if day[0].day > today && first > now {
                continue;
            }
            if !are_consecutive_days(day[day.len() - 1].at, next) {
                break;
            }
            (streak, next) = (streak + 1, first);
        }
        streak
    }

    /// The attempts that shape the schedule. One that is dated far ahead is left out, since it came
    /// from a wrong clock and would keep its drill out of the plan until then.
    pub(super) fn attempt_facts(&self, today: Day) -> impl Iterator<Item = (Moment, AttemptFacts)> {
        let horizon = today + MAX_INTERVAL;
        let attempts = self.attempts.iter();
        attempts
            .take_while(move |rated_attempt| rated_attempt.day <= horizon)
            .filter(|rated_attempt| !rated_attempt.is_superseded && !rated_attempt.is_imported())
            .filter_map(|rated_attempt| Some((rated_attempt.at, rated_attempt.facts(self)?)))
    }

    /// Those attempts and the claims, in order, each with its day.
    pub(super) fn events(&self, today: Day) -> impl Iterator<Item = (Moment, Day, DayEvent)> {
        let (mut claims, mut attempts) = (
            self.claims.iter().peekable(),
            self.attempt_facts(today).peekable(),
        );
        std::iter::from_fn(move || {
            let next_attempt = attempts.peek().map(|&(at, _)| at);
            match claims.next_if(|claim| next_attempt.is_none_or(|at| claim.0 <= at)) {
                Some(&(at, drill, kind)) => {
                    // A claim that a fast clock dated ahead must not keep its drill from every plan.
                    let day = Day::of(at).min(today);
                    Some((at, day, DayEvent::Claim(drill, Claim { kind, day })))
                }
                None => attempts
                    .next()
                    .map(|(at, facts)| (at, facts.day, DayEvent::Attempt(facts))),
            }
        })
    }
}

impl<'a> RatedAttempt<'a> {
    pub fn day(&self) -> NaiveDate {
        self.day.date()
    }

    pub fn is_imported(&self) -> bool {
        self.attempt.additions.imported
    }

    /// The key to sort attempts by. One that was moved for its wrong date comes just before the
    /// attempt whose time it took.
    pub(super) fn order(&self) -> (Moment, bool, Moment, &'a str) {
        let Attempt {
            id, finished_at, ..
        } = self.attempt;
        (self.at, self.at == *finished_at, *finished_at, id)
    }

    fn new(course: &Course, attempt: &'a Attempt) -> Self {
        let drill = course.find(&attempt.drill);
        Self {
            attempt,
            rated: rate(attempt, drill.map(|drill| &course.entries[drill])),
            at: attempt.finished_at,
            day: Day::of(attempt.finished_at),
            drill,
            is_superseded: false,
        }
    }

    fn facts(&self, history: &History) -> Option<AttemptFacts> {
        let (drill, rating, course) = (self.drill?, self.rated.rating, history.course);
        let is_guided = self.attempt.additions.guided;
        let mistakes = self.attempt.mistakes.iter();
        Some(AttemptFacts {
            drill,
            day: self.day,
            rating,
            result: self.rated.result,
            passed: self.attempt.outcome == Outcome::Passed
                || (rating != Rating::Again && !is_guided),
            is_unseen: course.is_block(drill)
                || !(is_guided || history.study.was_quizzed_by(drill, self.at)),
            is_partial: self.attempt.hints > 0 || self.attempt.falls_short(),
            is_mock: self.attempt.interview,
            seconds: self.attempt.seconds,
            mistake_blocks: mistakes
                .filter_map(|id| course.block_of(drill, id))
                .collect(),
        })
    }
}

fn totals_by_drill(course: &Course, attempts: &[RatedAttempt]) -> Vec<AttemptTotals> {
    let mut totals = vec![AttemptTotals::default(); course.entries.len()];
    for rated_attempt in attempts {
        let Some(drill) = rated_attempt.drill else {
            continue;
        };
        let (totals_of_drill, attempt) = (&mut totals[drill], rated_attempt.attempt);
        totals_of_drill.attempts += 1;
        if attempt.outcome == Outcome::Passed
            && rated_attempt.rated.result == ReviewResult::Recalled
        {
            totals_of_drill.best_seconds = totals_of_drill
                .best_seconds
                .into_iter()
                .chain(attempt.whole_seconds())
                .min();
        }
    }
    totals
}
