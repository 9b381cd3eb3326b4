//! The scheduler through its public items, on small made-up courses.

mod calendar;
mod claims;
mod forecast;
mod history;
mod levels;
mod lists;
mod memory;
mod plan;
mod readiness;

use chrono::{DateTime, Days, NaiveDate, TimeDelta};
use serde_json::{Value, json};

use super::*;
use crate::catalogue::Catalogue;
use crate::drill::{Difficulty, Kind};
use crate::lists::List;
use crate::record::{Attempt, Decision, DecisionKind, Rating, Record};

/// A course, its records and a clock. Each record moves the clock on by a second.
struct Scenario {
    course: Course,
    records: Vec<Record>,
    settings: Settings,
    now: Moment,
}

impl Scenario {
    fn new(entries: impl IntoIterator<Item = CourseEntry>) -> Self {
        Self {
            course: Course::new(entries),
            records: Vec::new(),
            settings: Settings::default(),
            now: at("2027-01-04T09:00:00+01:00"),
        }
    }

    fn built_in(list: Option<&str>, level: Level, minutes: u32) -> Self {
        let mut scenario = Self::new([]);
        scenario.course = built_in_course(list);
        (scenario.settings.level, scenario.settings.minutes) = (level, minutes);
        scenario
    }

    /// Three blocks under `keys`, one under `sum`.
    fn small() -> Self {
        let mut keys = problem("keys", 15, &["bfs", "mask"]);
        keys.mistakes = vec![("forgets-keys".into(), "mask".into())];
        let elsewhere = |entry| CourseEntry {
            topic: "bits".into(),
            ..entry
        };
        Self::new([
            block("neighbours", &[]),
            block("bfs", &["neighbours"]),
            elsewhere(block("mask", &[])),
            keys,
            elsewhere(block("xor", &[])),
            elsewhere(problem("sum", 20, &["xor"])),
        ])
    }

    /// Blocks `b0` to `b19`, and 40 problems of 12 to 25 minutes on the lower blocks most.
    fn large() -> Self {
        let blocks = (0..20).map(|n| block(&format!("b{n}"), &[]));
        let problems = (0..40).map(|n| {
            let requires = [format!("b{}", n % 20), format!("b{}", n % 3)];
            problem(&format!("p{n}"), 12 + n % 14, &[&requires[0], &requires[1]])
        });
        Self::new(blocks.chain(problems))
    }

    /// Records a pass at par, with the given fields changed, and returns its id.
    fn attempt(&mut self, drill: &str, fields: Value) -> String {
        let id = self.next_id();
        let seconds = self.course.entry(drill).map(CourseEntry::par_seconds);
        let mut all =
            json!({"id": id, "drill": drill, "finished_at": self.now, "seconds": seconds});
        all.as_object_mut()
            .unwrap()
            .extend(fields.as_object().unwrap().clone());
        self.records.push(Record::Attempt(attempt(all)));
        id
    }

    fn pass(&mut self, drills: &[&str]) {
        for drill in drills {
            self.attempt(drill, json!({}));
        }
    }

    fn fail(&mut self, drill: &str) -> String {
        self.attempt(drill, json!({"outcome": "gave_up"}))
    }

    fn decide(&mut self, kind: DecisionKind) {
        let (id, at) = (self.next_id(), self.now);
        self.records.push(Record::Decision(Decision {
            id,
            at,
            kind,
            origin: None,
        }));
    }

    fn suspend(&mut self, drill: &str, suspended: bool) {
        let drill = drill.to_owned();
        self.decide(DecisionKind::Suspend { drill, suspended });
    }

    fn next_id(&mut self) -> String {
        self.now += TimeDelta::seconds(1);
        format!("r{}", self.records.len())
    }

    fn wait(&mut self, days: u64) {
        self.now = self.now + Days::new(days);
    }

    fn in_days(&self, days: u64) -> Option<NaiveDate> {
        Some(day_of(self.now) + Days::new(days))
    }

    fn history(&self) -> History<'_> {
        History::new(&self.course, &self.records)
    }

    fn ask<T>(&self, question: impl FnOnce(&Schedule) -> T) -> T {
        question(&Schedule::new(&self.history(), &self.settings, self.now))
    }

    /// The drill's status, with `locked_behind` left empty.
    fn status(&self, drill: &str) -> Status {
        self.ask(|schedule| {
            let status = schedule.status(drill).unwrap();
            Status {
                locked_behind: Vec::new(),
                ..status
            }
        })
    }

    fn plan(&self) -> DayPlan {
        self.ask(|schedule| schedule.plan(&PlanRequest::default()))
    }

    fn today(&self) -> Vec<String> {
        ids(&self.plan())
    }

    fn offers(&self, drill: &str) -> bool {
        self.today().iter().any(|id| id == drill)
    }

    /// Passes the whole of today's plan, and returns what was done.
    fn practise(&mut self) -> Vec<String> {
        self.practise_with(|_, _| json!({}))
    }

    /// The same with the fields that `outcome` gives, from the drill and its number of attempts so far.
    fn practise_with(&mut self, outcome: impl Fn(&CourseEntry, u32) -> Value) -> Vec<String> {
        let mut done = Vec::new();
        while let Some(drill) = self.today().into_iter().next() {
            let fields = outcome(self.entry(&drill), self.status(&drill).attempts);
            self.attempt(&drill, fields);
            done.push(drill);
        }
        done
    }

    /// Practises on this many days in a row, and returns what was done on each.
    fn practise_for(
        &mut self,
        days: usize,
        outcome: impl Fn(&CourseEntry, u32) -> Value,
    ) -> Vec<Vec<String>> {
        let one_day = |_| {
            let done = self.practise_with(&outcome);
            self.wait(1);
            done
        };
        (0..days).map(one_day).collect()
    }

    fn entry(&self, drill: &str) -> &CourseEntry {
        self.course.entry(drill).unwrap()
    }

    fn is_block(&self, drill: &str) -> bool {
        self.entry(drill).kind == Kind::Block
    }
}

pub(super) fn built_in_course(list: Option<&str>) -> Course {
    let no_own_drills = tempfile::tempdir().unwrap();
    let catalogue = Catalogue::load(no_own_drills.path());
    let list = list.map(|id| List::load(id, &catalogue).unwrap().list);
    Course::with_list(&catalogue, list.as_ref())
}

fn passes(_: &CourseEntry, _: u32) -> Value {
    json!({})
}

fn gave_up() -> Value {
    json!({"outcome": "gave_up"})
}

fn ids(plan: &DayPlan) -> Vec<String> {
    plan.drills
        .iter()
        .map(|entry| entry.drill.clone())
        .collect()
}

fn at(text: &str) -> Moment {
    DateTime::parse_from_rfc3339(text).unwrap()
}

fn attempt(fields: Value) -> Attempt {
    let mut all = json!({
        "id": "a", "drill": "bfs", "finished_at": "2027-01-04T09:00:00Z", "outcome": "passed",
    });
    all.as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    serde_json::from_str(&all.to_string()).unwrap()
}

fn block(id: &str, requires: &[&str]) -> CourseEntry {
    CourseEntry {
        kind: Kind::Block,
        difficulty: None,
        ..problem(id, 4, requires)
    }
}

fn problem(id: &str, par_minutes: u32, requires: &[&str]) -> CourseEntry {
    CourseEntry {
        id: id.into(),
        leetcode: None,
        kind: Kind::Problem,
        topic: "search".into(),
        difficulty: Some(if par_minutes < 20 {
            Difficulty::Easy
        } else {
            Difficulty::Medium
        }),
        par_minutes,
        hints: 3,
        requires: requires.iter().map(|&id| id.into()).collect(),
        mistakes: Vec::new(),
        also_called: Vec::new(),
        primers: Vec::new(),
        has_steps: false,
        has_quiz: false,
        judged: true,
        listed: None,
    }
}
