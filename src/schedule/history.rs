//! What the records add up to, in whatever order they come.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;

use super::day::{Day, adjoin};
use super::memory::LONGEST_INTERVAL;
use super::progress::Step;
use super::{Course, Rated, rate};
use crate::record::{Attempt, Moment, Note, NoteKind, Outcome, Rating, Record};

/// The attempts that count, with their ratings, and the skips and suspensions in force.
pub struct History<'a> {
    pub(super) course: &'a Course,
    pub(super) skips: Vec<Skip>,
    pub(super) suspended: Vec<usize>,
    pub(super) tallies: Vec<Tally>,
    attempts: Vec<RatedAttempt<'a>>,
    undone: Vec<RatedAttempt<'a>>,
}

/// An attempt that has not been undone.
#[derive(Debug, Clone, Copy)]
pub struct RatedAttempt<'a> {
    pub attempt: &'a Attempt,
    /// With any later change of rating.
    pub rated: Rated,
    day: Day,
    drill: Option<usize>,
}

/// An attempt in the list of all, where undone ones keep their place.
#[derive(Debug, Clone, Copy)]
pub struct NumberedAttempt<'a> {
    /// From 1, in order of time.
    pub number: usize,
    pub counted: RatedAttempt<'a>,
    pub undone: bool,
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
        attempts.sort_by_key(|counted| {
            let attempt = counted.attempt;
            (counted.day, attempt.finished_at, &attempt.id)
        });

        let (mut undone, mut ratings) = (HashSet::new(), HashMap::new());
        let (mut skips, mut suspensions) = (Vec::new(), BTreeMap::new());
        for note in notes {
            match &note.kind {
                NoteKind::Undo { attempt } => {
                    undone.insert(attempt);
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
            undone.contains(&counted.attempt.id)
        });
        let undone = taken_back.collect();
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

    /// Oldest first, with those at unknown drills.
    pub fn attempts(&self) -> &[RatedAttempt<'a>] {
        &self.attempts
    }

    /// Every attempt, oldest first.
    pub fn log(&self) -> Vec<NumberedAttempt<'a>> {
        let mut all = Vec::from_iter(self.attempts.iter().map(|&counted| (counted, false)));
        all.extend(self.undone.iter().map(|&counted| (counted, true)));
        all.sort_by_key(|&(RatedAttempt { attempt, .. }, _)| (attempt.finished_at, &attempt.id));
        let logged = |((counted, undone), number)| NumberedAttempt {
            number,
            counted,
            undone,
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
            let first = day[0].attempt.finished_at;
            // After a flight west, a date later than today can already be in the past.
            if day[0].day > today && first > now {
                continue;
            }
            if !adjoin(day[day.len() - 1].attempt.finished_at, next) {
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
            .filter_map(|counted| Some((counted.attempt.finished_at, counted.step(self.course)?)))
    }
}

impl<'a> RatedAttempt<'a> {
    pub fn day(&self) -> NaiveDate {
        self.day.date()
    }

    fn new(course: &Course, attempt: &'a Attempt) -> Self {
        let drill = course.find(&attempt.drill);
        Self {
            attempt,
            rated: rate(attempt, drill.map(|drill| &course.entries[drill])),
            day: Day::of(attempt.finished_at),
            drill,
        }
    }

    fn step(&self, course: &Course) -> Option<Step> {
        let (drill, rating) = (self.drill?, self.rated.rating);
        let mistakes = self.attempt.mistakes.iter();
        Some(Step {
            drill,
            day: self.day,
            rating,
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
        if attempt.outcome == Outcome::Passed && counted.rated.rating != Rating::Again {
            tally.best_seconds = tally
                .best_seconds
                .into_iter()
                .chain(attempt.whole_seconds())
                .min();
        }
    }
    tallies
}
