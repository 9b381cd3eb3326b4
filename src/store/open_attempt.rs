//! Attempts under way. They stay on this machine, and join the history when they close.

use anyhow::Result;
use chrono::NaiveDate;
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};

use super::checksum::OPEN_ATTEMPTS;
use super::{Store, json_column};
use crate::drill::Json;
use crate::record::{MistakeExample, Moment};

/// The stored state of an attempt under way. Each drill has at most one. One of them may be
/// current, and the others are set aside.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AttemptState {
    /// A random id, which tells it from a later attempt at the same drill.
    pub token: String,
    pub drill: String,
    pub language: String,
    /// The languages whose scratch files belong to this attempt.
    pub languages: Vec<String>,
    /// The name of its folder under `scratch/`.
    pub folder: String,
    /// Why it was opened.
    pub reason: String,
    /// The time worked up to `active_at`.
    pub milliseconds: u64,
    /// When the learner last saved, checked or pressed a key.
    pub active_at: Moment,
    pub paused: bool,
    pub away: bool,
    pub failed_checks: u32,
    pub hints: u32,
    /// The model solution was shown during the attempt.
    pub saw_solution: bool,
    /// Some other solution was shown during the attempt, or any solution earlier in its day.
    pub saw_code: bool,
    pub interview: bool,
    /// The learner was given the solution's steps.
    pub guided: bool,
    /// The learner's own par, where it is longer than the drill's.
    pub par_minutes: Option<u32>,
    /// Its problem had no drill when it was opened.
    pub unjudged: bool,
    #[serde(rename = "sitting")]
    pub mock: Option<MockState>,
    /// The mistakes that were named by checks that counted.
    pub mistakes: Vec<String>,
    /// A mistake that was named by a check that did not count, and the code that has it.
    pub unrecorded_mistake: Option<(String, String)>,
    /// An example of each mistake that any check has named.
    pub mistake_examples: Vec<MistakeExample>,
    /// The inputs that the learner has typed in. The latest is last.
    pub own_inputs: Vec<Json>,
    /// The hidden cases that broke the code, which the learner can now see.
    pub failed_cases: Vec<Json>,
    /// The hidden cases that broke the code at a save. They are tried again, but were not shown.
    pub withheld_cases: Vec<Json>,
    /// The latest failing case that was shown.
    pub last_failure: Option<Json>,
    /// The code of the latest failed check.
    pub failed_code: Option<String>,
    /// The scratch file as last seen.
    pub code: String,
    /// The file that the stub replaced, which an editor may still hold.
    pub replaced_code: String,
    /// Whether `code` is from an earlier attempt, and appeared in the file all at once.
    pub is_old_code: bool,
    /// Whether such code has appeared sooner than anyone could have typed it.
    pub had_old_code: bool,
    pub slow_pass: Option<SlowPass>,
}

/// The rest of the mock interview that an attempt is part of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MockState {
    pub minutes: u32,
    /// The time that the interview had taken when this problem was opened.
    pub seconds_before: u32,
    pub failed_submissions: u32,
    /// The id of each earlier attempt, with its failed submissions.
    pub earlier: Vec<(String, u32)>,
    /// The ids of the problems still to open.
    pub waiting: Vec<String>,
}

/// A pass that was marked slow. It is in the history, and a better one that day replaces it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SlowPass {
    pub id: String,
    pub day: NaiveDate,
}

impl Store {
    /// Every attempt under way, current or set aside, sorted by drill.
    pub fn open_attempts(&self) -> Result<Vec<AttemptState>> {
        let mut all = self.open_attempts_where(|_, _| true)?;
        all.sort_by(|a, b| a.drill.cmp(&b.drill));
        Ok(all)
    }

    pub fn current_attempt(&self) -> Result<Option<AttemptState>> {
        Ok(self.open_attempts_where(|_, is_current| is_current)?.pop())
    }

    /// The attempt under way at this drill, current or set aside.
    pub fn open_attempt_at(&self, drill: &str) -> Result<Option<AttemptState>> {
        Ok(self.open_attempts_where(|other, _| other == drill)?.pop())
    }

    /// Saves it as the current attempt, which sets any other aside.
    pub fn save_current(&self, attempt: &AttemptState) -> Result<()> {
        self.write(|| {
            let is_other = |drill: &str, is_current| is_current && drill != attempt.drill;
            for other in self.open_attempts_where(is_other)? {
                self.save(&other, false)?;
            }
            self.save(attempt, true)
        })
    }

    pub fn set_aside(&self, attempt: &AttemptState) -> Result<()> {
        self.write(|| self.save(attempt, false))
    }

    /// Saves it, and leaves it current or set aside as it was.
    pub fn update_open_attempt(&self, attempt: &AttemptState) -> Result<()> {
        self.write(|| {
            let current = self.current_attempt()?;
            self.save(attempt, current.is_some_and(|it| it.drill == attempt.drill))
        })
    }

    /// Deletes the attempt under way at this drill.
    pub fn remove_open_attempt(&self, drill: &str) -> Result<()> {
        self.write(|| self.delete(&OPEN_ATTEMPTS, drill))
    }

    fn save(&self, attempt: &AttemptState, is_current: bool) -> Result<()> {
        let (drill, json) = (attempt.drill.as_str(), serde_json::to_string(attempt)?);
        self.delete(&OPEN_ATTEMPTS, drill)?;
        let current = ValueRef::Integer(is_current.into());
        let row = [drill.into(), current, json.as_str().into()];
        self.insert(&OPEN_ATTEMPTS, &row).map(drop)
    }

    /// `wanted` is given each attempt's drill, and whether it is the current one.
    fn open_attempts_where(
        &self,
        wanted: impl Fn(&str, bool) -> bool,
    ) -> Result<Vec<AttemptState>> {
        let mut found = Vec::new();
        self.scan(&OPEN_ATTEMPTS, |row| {
            if wanted(&row.get::<_, String>(0)?, row.get(1)?) {
                found.push(json_column(row, 2)?);
            }
            Ok(())
        })?;
        Ok(found)
    }
}
