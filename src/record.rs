//! The records of the history. They are never changed: an undo or a new rating is one more record.
//!
//! This is also the format of exports and sync folders, so a field is never renamed or removed.
//! A new field is left out where it has its default, so that every release writes a record alike.

use std::ops::Not;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::drill::Json;
use crate::lists::List;

/// An instant with the offset of the place where it happened, which decides its day.
pub type Moment = DateTime<FixedOffset>;

#[derive(Debug, Clone, PartialEq)]
#[expect(
    clippy::large_enum_variant,
    reason = "nearly every record is an attempt"
)]
pub enum Record {
    Attempt(Attempt),
    Decision(Decision),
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
    /// The time worked, without pauses and absences.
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
    #[serde(flatten)]
    pub additions: Additions,
}

/// The fields that attempts have gained since the first release. A new one is declared here and
/// nowhere else. That release keeps them without reading them, and took any value under these names,
/// so one that does not fit is kept and ignored.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Additions {
    /// Says which rule of the drill the passing code broke.
    #[serde(
        deserialize_with = "or_default",
        skip_serializing_if = "Option::is_none"
    )]
    pub broken_rule: Option<String>,
    /// The file held the solution's steps as comments.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub guided: bool,
    /// The `etude import` that recorded it.
    #[serde(
        deserialize_with = "or_default",
        skip_serializing_if = "Option::is_none"
    )]
    pub import_run: Option<ImportRun>,
    /// It is an old solution that passed when it was imported. It shows that the learner once solved
    /// the drill, and nothing of how well, so it is no day of practice.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub imported: bool,
    /// The ids of attempts that were made before this one, though they are dated after it.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    pub made_after: Vec<String>,
    /// The pass followed a lesson that etude offered.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub learned: bool,
    /// The learner's own code and case for some of the attempt's `mistakes`.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    pub mistake_examples: Vec<MistakeExample>,
    #[serde(
        deserialize_with = "or_default",
        skip_serializing_if = "Option::is_none"
    )]
    pub origin: Option<RecordOrigin>,
    /// The learner's own par, where their pace made it longer than the drill's.
    #[serde(
        deserialize_with = "or_default",
        skip_serializing_if = "Option::is_none"
    )]
    pub par_minutes: Option<u32>,
    /// The id of the slow pass that this one improves on.
    #[serde(
        deserialize_with = "or_default",
        skip_serializing_if = "Option::is_none"
    )]
    pub replaces: Option<String>,
    /// The learner had seen a solution that day.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub saw_code: bool,
    /// etude had no drill for the problem, so the outcome is the learner's word.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub unjudged: bool,
}

/// A mistake as the learner made it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MistakeExample {
    pub mistake: String,
    pub language: String,
    /// The last code that had it, without the statement.
    pub code: String,
    /// The smallest case that it failed. A slow mistake has none.
    pub case: Option<FailedCase>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FailedCase {
    pub args: Json,
    pub expected: Json,
    /// `None` where the code gave no answer, or one of nothing.
    pub got: Option<Json>,
}

/// One import of a folder, which `undo` and `redo` treat as a whole.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ImportRun {
    #[serde(serialize_with = "with_offset")]
    pub at: Moment,
    pub id: String,
}

/// Where a record was made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordOrigin {
    pub machine: String,
    /// It grows with each record that the machine makes, whatever its clock does.
    pub order: i64,
}

/// What the learner has decided or said about an attempt or a drill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub id: String,
    #[serde(serialize_with = "with_offset")]
    pub at: Moment,
    #[serde(flatten)]
    pub kind: DecisionKind,
    #[serde(default, deserialize_with = "or_default")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<RecordOrigin>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DecisionKind {
    /// The attempt with this id no longer counts.
    Undo { attempt: String },
    /// The attempt with this id counts again. The latest undo or redo wins.
    Redo { attempt: String },
    /// The attempt with this id has a new rating. The latest one wins.
    Rate { attempt: String, rating: Rating },
    /// The drill is not offered before this day.
    Skip { drill: String, until: NaiveDate },
    /// The drill is left out of every plan, or let back in. The latest one wins.
    Suspend { drill: String, suspended: bool },
    /// The learner says that they can already do the drill, or takes that back. The latest one wins.
    Known { drill: String, known: bool },
    /// The learner's note on the drill, which is empty once it is removed. The latest one wins.
    Note { drill: String, text: String },
    /// A quiz showed the problem's statement.
    Quiz { drill: String },
    /// An answer to a quiz's question. A wrong one brings the lesson of `block`.
    Answer {
        drill: String,
        question: String,
        right: bool,
        block: String,
    },
    /// The learner read this primer, or the lesson that a quiz brought.
    Read { lesson: String },
}

/// A change of a setting that travels between machines. The latest one of each name wins.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SettingRecord {
    pub id: String,
    #[serde(serialize_with = "with_offset")]
    pub at: Moment,
    #[serde(flatten)]
    pub setting: Setting,
    #[serde(default, deserialize_with = "or_default")]
    pub origin: Option<RecordOrigin>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    /// As `etude config --json` gives it, except that a list's file has only its name.
    pub value: serde_json::Value,
    /// What that file holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contents: Option<List>,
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
    /// Whether it is a pass that was slow or broke a rule.
    pub fn falls_short(&self) -> bool {
        self.slow || self.additions.broken_rule.is_some()
    }

    /// How long it took, unless an absence makes `seconds` only a part of that.
    pub fn whole_seconds(&self) -> Option<u32> {
        self.seconds.filter(|_| !self.away)
    }
}

impl DecisionKind {
    /// Whether the two are about the same thing, so that the later one wins.
    pub fn overrules(&self, old: &Self) -> bool {
        use DecisionKind::{Known, Note, Rate, Redo, Suspend, Undo};
        match (self, old) {
            (
                Undo { attempt: a } | Redo { attempt: a },
                Undo { attempt: b } | Redo { attempt: b },
            )
            | (Rate { attempt: a, .. }, Rate { attempt: b, .. })
            | (Note { drill: a, .. }, Note { drill: b, .. })
            | (Known { drill: a, .. }, Known { drill: b, .. })
            | (Suspend { drill: a, .. }, Suspend { drill: b, .. }) => a == b,
            (Self::Read { lesson: a }, Self::Answer { block: b, .. })
            | (Self::Answer { block: a, .. }, Self::Read { lesson: b }) => a == b,
            _ => false,
        }
    }
}

impl Rating {
    pub const ALL: [Self; 4] = [Self::Again, Self::Hard, Self::Good, Self::Easy];

    pub fn name(self) -> &'static str {
        ["again", "hard", "good", "easy"][self as usize]
    }
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    input: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(input)?).unwrap_or_default())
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
