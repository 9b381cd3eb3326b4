//! The records of the history. They are never changed: an undo or a new rating is one more record.
//!
//! This is also the format of exports and sync folders, so a field is never renamed or removed.
//! A new field is left out where it has its default, so that every release spells a record alike.

use std::ops::Not;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize, Serializer};

use crate::drill::Json;

/// An instant with the offset of the place where it happened, which decides its day.
pub type Moment = DateTime<FixedOffset>;

#[derive(Debug, Clone, PartialEq)]
pub enum Record {
    Attempt(Attempt),
    Note(Note),
}

/// One closed attempt at a drill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: String,
    pub drill: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(serialize_with = "with_offset")]
    pub finished_at: Moment,
    pub outcome: Outcome,
    /// Time at work, without pauses and absences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(default)]
    pub failed_checks: u32,
    #[serde(default)]
    pub hints: u32,
    /// Overrides the rating derived from the other fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The ids of the known mistakes named along the way.
    #[serde(default)]
    pub mistakes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The learner saw the model solution.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub saw_solution: bool,
    /// The pass was marked slow.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub slow: bool,
    /// A long gap was left out of `seconds`, so the attempt is at best good.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub away: bool,
    /// It was part of a mock interview.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub interview: bool,
    /// The arguments of the hidden cases that broke the code, to try again in later reviews.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failed_cases: Vec<Json>,
}

/// Any record that is not an attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub id: String,
    #[serde(serialize_with = "with_offset")]
    pub at: Moment,
    #[serde(flatten)]
    pub kind: NoteKind,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum NoteKind {
    /// The attempt with this id no longer counts.
    Undo { attempt: String },
    /// The attempt with this id has a new rating. The latest one wins.
    Rate { attempt: String, rating: Rating },
    /// The drill is not offered before this day.
    Skip { drill: String, until: NaiveDate },
    /// The drill is left out of every plan, or let back in. The latest one wins.
    Suspend { drill: String, suspended: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Passed,
    GaveUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rating {
    Again,
    Hard,
    Good,
    Easy,
}

impl Attempt {
    /// How long it took, unless an absence makes `seconds` only a part of that.
    pub fn whole_seconds(&self) -> Option<u32> {
        self.seconds.filter(|_| !self.away)
    }
}

impl Rating {
    pub const ALL: [Self; 4] = [Self::Again, Self::Hard, Self::Good, Self::Easy];

    pub fn name(self) -> &'static str {
        ["again", "hard", "good", "easy"][self as usize]
    }
}

/// Writes `+00:00` rather than `Z`, which fewer parsers read.
fn with_offset<S: Serializer>(moment: &Moment, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&moment.to_rfc3339())
}

/// Code that no attempt holds, kept on this machine before its scratch file was replaced.
#[derive(Debug, Serialize)]
pub struct Draft {
    /// `d1` for the first that this machine kept, and so on.
    pub name: String,
    pub drill: String,
    pub language: String,
    pub saved_at: Moment,
    pub code: String,
}
