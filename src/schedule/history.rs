//! What the records add up to, in whatever order they come.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;

use super::day::{Day, adjoin};
use super::memory::LONGEST_INTERVAL;
use super::progress::Step;
use super::wrong_clock::put_in_order;
use super::{Course, Rated, ReviewResult, rate};
use crate::record::{Attempt, Moment, Note, NoteKind, Outcome, Rating, Record};

/// The attempts that count, with their ratings, and the skips and suspensions in force.
pub struct History<'a> {
    pub(super) course: &'a Course,
    pub(super) skips: Vec<Skip>,
    pub(super) suspended: Vec<usize>,
    pub(super) tallies: Vec<Tally>,
    attempts: Vec<RatedAttempt<'a>>,
    /// Each with the note that took it back.
    pub(super) undone: Vec<(RatedAttempt<'a>, &'a Note)>,
}

/// An attempt, with its rating and its day.
#[derive(Debug, Clone, Copy)]
pub struct RatedAttempt<'a> {
    pub attempt: &'a Attempt,
    /// With any later change of rating.
    pub rated: Rated,
    /// When it was finished: its own time, unless a later attempt shows that to be wrong.
    pub(super) at: Moment,
    pub(super) day: Day,
    pub(super) drill: Option<usize>,
    /// Its date was wrong, and a later attempt of the day moves its drill's schedule in its place.
    pub(super) is_superseded: bool,
}

/// An attempt in the list of all, where undone ones keep their place.
#[derive(Debug, Clone, Copy)]
pub struct NumberedAttempt<'a> {
    /// From 1, in order of time.
    pub number: usize,
    pub counted: RatedAttempt<'a>,
    pub undone: bool,
    /// It is a slow pass that a better one has replaced, which also makes it `undone`.
    pub replaced: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tally {
    pub attempts: u32,
    pub best_seconds: Option<u32>,
}

pub(super) struct Skip {
    pub at: Moment,
    pub drill: usize,
    pub until: Day,
}

impl<'a> History<'a> {
    /// Records of the same instant are taken in the order of their ids.
    pub fn new(course: &'a Course, records: &'a [Record]) -> Self {
        let mut notes: Vec<&Note> = Vec::new();
        let mut attempts = Vec::with_capacity(records.len());
        for record in records {
            match record {
                Record::Note(note) => notes.push(note),
                Record::Attempt(attempt) => attempts.push(RatedAttempt::new(course, attempt)),
            }
        }
        notes.sort_by_key(|note| (note.at, &note.id));

        let (mut undos, mut ratings) = (HashMap::new(), HashMap::new());
        let (mut skips, mut suspensions) = (Vec::new(), BTreeMap::new());
        for note in notes {
            match &note.kind {
                NoteKind::Undo { attempt } => {
                    undos.insert(attempt, note);
                }
                NoteKind::Redo { attempt } => {
                    undos.remove(attempt);
                }
                NoteKind::Rate { attempt, rating } => {
                    ratings.insert(attempt, *rating);
                }
                NoteKind::Skip { drill, until } => {
                    skips.extend(course.find(drill).map(|drill| Skip {
                        at: note.at,
                        drill,
                        until: Day::from(*until).min(Day::of(note.at) + LONGEST_INTERVAL),
                    }))
                }
                NoteKind::Suspend { drill, suspended } => {
                    suspensions.extend(course.find(drill).map(|drill| (drill, *suspended)));
                }
            }
        }
        let taken_back = attempts.extract_if(.., |counted| {
            if let Some(&rating) = ratings.get(&counted.attempt.id) {
                counted.rated = Rated::chosen(rating);
            }
            undos.contains_key(&counted.attempt.id)
        });
        let undone = taken_back.map(|it| (it, undos[&it.attempt.id])).collect();
        put_in_order(&mut attempts);
        suspensions.retain(|_, suspended| *suspended);
        Self {
            course,
            skips,
            suspended: suspensions.into_keys().collect(),
            tallies: tally(course, &attempts),
            attempts,
            undone,
        }
    }

    pub fn course(&self) -> &'a Course {
        self.course
    }

    /// Oldest first, with those at unknown drills.
    pub fn attempts(&self) -> &[RatedAttempt<'a>] {
        &self.attempts
    }

    /// Every attempt, oldest first.
    pub fn log(&self) -> Vec<NumberedAttempt<'a>> {
        let mut all = Vec::from_iter(self.attempts.iter().map(|&counted| (counted, false)));
        all.extend(self.undone.iter().map(|&(counted, _)| (counted, true)));
        all.sort_by_key(|(counted, _)| counted.order());
        let replaced = self.replaced();
        let logged = |((counted, undone), number): ((RatedAttempt<'a>, _), _)| NumberedAttempt {
            number,
            counted,
            undone,
            replaced: replaced.contains(&counted.attempt.id),
        };
        all.into_iter().zip(1..).map(logged).collect()
    }

    pub fn days_practised(&self) -> usize {
        self.attempts.chunk_by(|a, b| a.day == b.day).count()
    }

    /// The run of days with an attempt that ends today or yesterday.
    pub fn streak(&self, now: Moment) -> u32 {
        let today = Day::of(now);
        let (mut streak, mut next) = (0, now);
        for day in self.attempts.chunk_by(|a, b| a.day == b.day).rev() {
            let first = day[0].at;
            // After a flight west, a date later than today can already be in the past.
            if day[0].day > today && first > now {
                continue;
            }
            if !adjoin(day[day.len() - 1].at, next) {
                break;
            }
            (streak, next) = (streak + 1, first);
        }
        streak
    }

    /// The attempts that shape the schedule. One dated far ahead came from a wrong clock, and would
    /// hide its drill until then.
    pub(super) fn steps(&self, today: Day) -> impl Iterator<Item = (Moment, Step)> {
        let horizon = today + LONGEST_INTERVAL;
        let attempts = self.attempts.iter();
        attempts
            .take_while(move |counted| counted.day <= horizon)
            .filter(|counted| !counted.is_superseded)
            .filter_map(|counted| Some((counted.at, counted.step(self.course)?)))
    }
}

impl<'a> RatedAttempt<'a> {
    pub fn day(&self) -> NaiveDate {
        self.day.date()
    }

    /// To sort by. One that was moved comes before the attempt whose time it took.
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

    fn step(&self, course: &Course) -> Option<Step> {
        let (drill, rating) = (self.drill?, self.rated.rating);
        let mistakes = self.attempt.mistakes.iter();
        Some(Step {
            drill,
            day: self.day,
            rating,
            result: self.rated.result,
            passed: self.attempt.outcome == Outcome::Passed || rating != Rating::Again,
            seconds: self.attempt.seconds,
            blamed: mistakes
                .filter_map(|id| course.block_of(drill, id))
                .collect(),
        })
    }
}

fn tally(course: &Course, attempts: &[RatedAttempt]) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); course.entries.len()];
    for counted in attempts {
        let Some(drill) = counted.drill else { continue };
        let (tally, attempt) = (&mut tallies[drill], counted.attempt);
        tally.attempts += 1;
        if attempt.outcome == Outcome::Passed && counted.rated.result == ReviewResult::Recalled {
            tally.best_seconds = tally
                .best_seconds
                .into_iter()
                .chain(attempt.whole_seconds())
                .min();
        }
    }
    tallies
}
