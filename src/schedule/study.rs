//! What a day holds besides drills: primers, the quiz, and the lessons that its wrong answers bring.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::day::Day;
use super::scope::PlanScope;
use super::{Course, CourseEntry, DayPlan, Extra, Schedule};
use crate::level::Level;
use crate::record::{Decision, DecisionKind, Moment};

/// A problem takes a minute of a quiz, and the quiz at most this part of the day.
const MINUTES_PER_QUIZ_PROBLEM: u32 = 10;
const MOST_QUIZ_PROBLEMS: u32 = 3;
/// The days before the plan asks about a problem again, after a wrong answer and after a right one.
const DAYS_AFTER_MISS: u32 = 3;
const DAYS_AFTER_HIT: u32 = 30;
/// Within this many days of an attempt, a quiz would test only the memory of that attempt. Within as
/// many of a review, it would give the review away.
const DAYS_FROM_ATTEMPTS: u32 = 3;

/// What the records say of quizzes and reading.
#[derive(Default)]
pub(super) struct Study<'a> {
    quizzed: HashMap<usize, Quizzed>,
    /// Each block whose lesson waits to be read, with the day and the problem of the wrong answer.
    missed: BTreeMap<usize, (Day, usize)>,
    read: HashSet<&'a str>,
}

struct Quizzed {
    first: Moment,
    last: Day,
    was_missed: bool,
}

impl<'a> Study<'a> {
    /// The decisions come oldest first.
    pub fn new(course: &Course, decisions: &[&'a Decision]) -> Self {
        let mut study = Self::default();
        for decision in decisions {
            study.add(course, decision);
        }
        study
    }

    /// `None` for a decision that is about something else.
    fn add(&mut self, course: &Course, decision: &'a Decision) -> Option<()> {
        let day = Day::of(decision.at);
        match &decision.kind {
            DecisionKind::Quiz { drill } => {
                let drill = course.find(drill)?;
                let first = self.quizzed.get(&drill).map_or(decision.at, |it| it.first);
                let quizzed = Quizzed {
                    first,
                    last: day,
                    was_missed: false,
                };
                self.quizzed.insert(drill, quizzed);
            }
            DecisionKind::Answer {
                drill,
                block,
                right: false,
                ..
            } => {
                let drill = course.find(drill)?;
                self.missed.insert(course.find(block)?, (day, drill));
                self.quizzed.get_mut(&drill)?.was_missed = true;
            }
            DecisionKind::Read { lesson } => {
                self.read.insert(lesson);
                self.missed.remove(&course.find(lesson)?);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn was_quizzed_by(&self, drill: usize, at: Moment) -> bool {
        self.quizzed.get(&drill).is_some_and(|it| it.first <= at)
    }

    pub fn last_quiz(&self, drill: usize) -> Option<Day> {
        Some(self.quizzed.get(&drill)?.last)
    }
}

impl<'a> Schedule<'a> {
    /// The primers that a `new` learner has yet to read for this drill. One counts as known once they
    /// have practised or claimed a drill that assumes it.
    pub fn unread_primers(&self, id: &str) -> Vec<&'a str> {
        let course = self.history.course;
        let is_used = |primer: &String| {
            let mut drills = course.entries.iter().zip(&self.current.states);
            drills.any(|(entry, state)| state.unlocks_drills() && entry.primers.contains(primer))
        };
        let entry = course
            .entry(id)
            .filter(|_| self.settings.level == Level::New);
        let primers = entry.into_iter().flat_map(|entry| &entry.primers);
        let unread = primers.filter(|it| !self.has_read(it) && !is_used(it));
        unread.map(String::as_str).collect()
    }

    pub fn has_read(&self, primer: &str) -> bool {
        self.history.study.read.contains(primer)
    }

    /// Whether a wrong answer has brought this block's lesson, which has not been read since.
    pub fn is_lesson_waiting(&self, id: &str) -> bool {
        let block = self.history.course.find(id);
        block.is_some_and(|it| self.history.study.missed.contains_key(&it))
    }

    /// The problem for the next question. Where the plan has none to ask, it is one that the plan will
    /// not reach, then one that was met, and only then any other.
    pub fn quiz_problem(
        &self,
        topic: Option<&str>,
        is_under_way: impl Fn(&str) -> bool,
        seed: u64,
    ) -> Option<&'a CourseEntry> {
        let (course, study) = (self.history.course, &self.history.study);
        let scope = PlanScope::new(course, &self.settings, topic, self.today);
        let mut problems = Vec::from_iter(self.quiz_problems(&scope));
        problems.retain(|&drill| !is_under_way(&course.entries[drill].id));
        problems.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let left_out = self.left_out();
        let rank = |&drill: &usize| {
            let is_spare = !scope.drills[drill].is_wanted || left_out.contains(&drill);
            let is_new = self.current.states[drill].is_new();
            (
                study.last_quiz(drill) >= Some(self.today),
                !self.is_worth_asking(drill, &scope, is_spare),
                is_new && !is_spare,
                !study
                    .quizzed
                    .get(&drill)
                    .is_some_and(|it| it.was_missed && it.last < self.today),
                study.last_quiz(drill),
            )
        };
        let best = problems.into_iter().min_by_key(rank);
        best.map(|drill| &course.entries[drill])
    }

    pub(super) fn study_extras(&self, plan: &DayPlan, topic: Option<&str>) -> Vec<Extra> {
        let (course, study) = (self.history.course, &self.history.study);
        let (mut extras, mut offered) = (Vec::new(), HashSet::new());
        for planned in &plan.drills {
            let primers = self.unread_primers(&planned.drill).into_iter();
            extras.extend(
                primers
                    .filter(|&it| offered.insert(it))
                    .map(|name| Extra::Primer {
                        name: name.to_owned(),
                        before: planned.drill.clone(),
                    }),
            );
        }
        let id = |drill: usize| course.entries[drill].id.clone();
        for (&block, &(day, problem)) in &study.missed {
            let is_practised_since = self.current.states[block].attempted > Some(day);
            if !is_practised_since && self.today.since(day) <= DAYS_AFTER_MISS {
                extras.push(Extra::Lesson {
                    name: id(block),
                    missed: id(problem),
                });
            }
        }
        let scope = PlanScope::new(course, &self.settings, topic, self.today);
        let wanted = (scope.minutes / MINUTES_PER_QUIZ_PROBLEM).clamp(1, MOST_QUIZ_PROBLEMS);
        let asked = study.quizzed.values().filter(|it| it.last == self.today);
        let left = (wanted as usize).saturating_sub(asked.count());
        // What the forecast leaves out takes too long to find for every plan.
        let worthy = self
            .quiz_problems(&scope)
            .filter(|&drill| self.is_worth_asking(drill, &scope, !scope.drills[drill].is_wanted));
        let problems = worthy.take(left).count() as u32;
        extras.extend((problems > 0).then_some(Extra::Quiz { problems }));
        extras
    }

    fn quiz_problems(&self, scope: &PlanScope) -> impl Iterator<Item = usize> {
        let course = self.history.course;
        course.drills().filter(|&drill| {
            course.entries[drill].has_quiz
                && scope.drills[drill].in_chosen_topic
                && !self.current.states[drill].suspended
        })
    }

    /// `is_spare` says that the plan will not reach it. Such a problem is fair once the learner has the
    /// blocks for it.
    fn is_worth_asking(&self, drill: usize, scope: &PlanScope, is_spare: bool) -> bool {
        let state = &self.current.states[drill];
        let is_fresh = self.history.study.quizzed.get(&drill).is_some_and(|it| {
            let wait = if it.was_missed {
                DAYS_AFTER_MISS
            } else {
                DAYS_AFTER_HIT
            };
            self.today.since(it.last) < wait
        });
        let is_near_attempt = state
            .attempted
            .is_some_and(|it| it + DAYS_FROM_ATTEMPTS > self.today)
            || (scope.drills[drill].is_wanted
                && (self.current.due(drill))
                    .is_some_and(|it| it < self.today + DAYS_FROM_ATTEMPTS));
        let is_fair = !state.is_new() || (is_spare && !self.current.is_locked(drill));
        is_fair && !is_fresh && !is_near_attempt
    }
}
