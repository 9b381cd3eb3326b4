//! Attempts under way. They stay on this machine, and join the history when they close.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Store, json_column};
use crate::drill::Json;
use crate::record::{Attempt, Moment, Record};

/// At most one for each drill. One of them may be current; the others are set aside.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AttemptState {
    /// Tells it from a later attempt at the same drill.
    pub token: String,
    pub drill: String,
    pub language: String,
    /// The languages whose scratch files belong to this attempt.
    pub languages: Vec<String>,
    /// The name of its folder under `scratch/`.
    pub folder: String,
    /// Why it was opened.
    pub reason: String,
    /// The time at work up to `active_at`.
    pub milliseconds: u64,
    /// The latest sign of the learner.
    pub active_at: Moment,
    pub paused: bool,
    pub away: bool,
    pub failed_checks: u32,
    pub hints: u32,
    pub saw_solution: bool,
    pub interview: bool,
    pub sitting: Option<MockState>,
    pub mistakes: Vec<String>,
    /// The hidden cases that broke the code, which the learner can now see.
    pub failed_cases: Vec<Json>,
    /// The latest case that the code failed, hidden or not.
    pub last_failure: Option<Json>,
    /// The code of the latest failed check.
    pub failed_code: Option<String>,
    /// The scratch file as last seen.
    pub code: String,
}

/// The rest of the mock interview that an attempt is part of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MockState {
    pub minutes: u32,
    /// What the interview had taken when this problem was opened.
    pub seconds_before: u32,
    pub failed_submissions: u32,
    /// The id of each earlier attempt, with its failed submissions.
    pub earlier: Vec<(String, u32)>,
    /// The ids of the problems still to open.
    pub waiting: Vec<String>,
}

impl Store {
    /// The current one and those set aside.
    pub fn open_attempts(&self) -> Result<Vec<AttemptState>> {
        self.open_where("true ORDER BY drill", [])
    }

    pub fn current_attempt(&self) -> Result<Option<AttemptState>> {
        Ok(self.open_where("current", [])?.pop())
    }

    /// The attempt under way at this drill, current or set aside.
    pub fn open_attempt_at(&self, drill: &str) -> Result<Option<AttemptState>> {
        Ok(self.open_where("drill = ?", [drill])?.pop())
    }

    /// Saves it as the current attempt, which sets any other aside.
    pub fn save_current(&self, attempt: &AttemptState) -> Result<()> {
        self.write(|| {
            self.db
                .execute("UPDATE open_attempts SET current = 0 WHERE current", [])?;
            self.save(attempt, true)
        })
    }

    pub fn set_aside(&self, attempt: &AttemptState) -> Result<()> {
        self.write(|| self.save(attempt, false))
    }

    /// Saves it, and leaves it current or set aside as it was.
    pub fn update(&self, attempt: &AttemptState) -> Result<()> {
        let row = [&serde_json::to_string(attempt)?, &attempt.drill];
        let update = "UPDATE open_attempts SET json = ? WHERE drill = ?";
        self.write(|| Ok(self.db.execute(update, row).map(drop)?))
    }

    /// Ends the attempt at this drill without a record.
    pub fn abandon(&self, drill: &str) -> Result<()> {
        let delete = "DELETE FROM open_attempts WHERE drill = ?";
        self.write(|| Ok(self.db.execute(delete, [drill]).map(drop)?))
    }

    /// Gives the attempt its id, and moves it from those under way into the history.
    pub fn close(&self, attempt: &mut Attempt) -> Result<()> {
        self.write(|| {
            self.abandon(&attempt.drill)?;
            attempt.id = self.new_id()?;
            self.append(&Record::Attempt(attempt.clone()))
        })
    }

    fn save(&self, attempt: &AttemptState, current: bool) -> Result<()> {
        let row = params![attempt.drill, current, serde_json::to_string(attempt)?];
        self.db
            .execute("REPLACE INTO open_attempts VALUES (?, ?, ?)", row)?;
        Ok(())
    }

    fn open_where(&self, condition: &str, values: impl Params) -> Result<Vec<AttemptState>> {
        self.read(|| {
            let query = format!("SELECT json FROM open_attempts WHERE {condition}");
            let mut query = self.db.prepare_cached(&query)?;
            query
                .query_and_then(values, |row| json_column(row, 0))?
                .collect()
        })
    }
}
