//! Validates records and writes each in one canonical form, so that equal content is equal text.

use anyhow::{Context, Result, anyhow, bail, ensure};
use chrono::Datelike;
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::record::{Additions, Attempt, Decision, DecisionKind, Moment, Outcome, Rating, Record};

pub const MAX_LINE_BYTES: usize = 4 << 20;
const ATTEMPT: &str = "attempt";

/// A record as it is stored, including any fields that only a later release knows.
pub struct CanonicalRecord {
    pub id: String,
    pub kind: String,
    /// Microseconds since 1970, or 0 for a record of an unknown type that has no time.
    pub at: i64,
    pub json: String,
    pub attempt: Option<Attempt>,
}

impl CanonicalRecord {
    pub fn of(record: &Record) -> Result<Self> {
        Self::from_value(match record {
            Record::Attempt(attempt) => serde_json::to_value(attempt)?,
            Record::Decision(decision) => serde_json::to_value(decision)?,
        })
    }

    /// Parses a record from the database, and keeps its text exactly as it was stored.
    pub fn from_stored(json: &[u8]) -> Result<Self> {
        let json = String::from_utf8(json.to_vec())?;
        let record = Self::from_value(serde_json::from_str(&json)?)?;
        Ok(Self { json, ..record })
    }

    /// Its row in `records`.
    pub fn columns(&self) -> [ValueRef<'_>; 4] {
        let [id, kind, json] = [&self.id, &self.kind, &self.json].map(|it| it.as_str().into());
        [id, kind, ValueRef::Integer(self.at), json]
    }

    pub fn from_value(value: Value) -> Result<Self> {
        let Value::Object(mut fields) = value else {
            bail!("a record is a JSON object, {{...}}, on a line of its own");
        };
        let id = require(&fields, "id", &NAME)?
            .as_str()
            .unwrap_or_default()
            .to_owned();
        let kind = match fields.get("type") {
            None | Some(Value::Null) => ATTEMPT,
            Some(kind) => kind.as_str().context("`type` must be text")?,
        };
        let kind = kind.to_owned();
        let time = if kind == ATTEMPT { "finished_at" } else { "at" };
        let at = fields
            .get(time)
            .and_then(parse_moment)
            .map_or(0, |at| at.timestamp_micros());
        let mut attempt = None;
        let json = if kind == ATTEMPT {
            fields.remove("type");
            // A LeetCode number is stored as text, which is all that the first release reads.
            if let Some(drill) = fields.get_mut("drill")
                && let Some(number) = without_zero_fraction(drill.clone()).as_u64()
            {
                *drill = number.to_string().into();
            }
            let known = take_known_fields(&mut fields, ATTEMPT_REQUIRED, ATTEMPT_OPTIONAL)?;
            let attempt = attempt.insert(Attempt::deserialize(known)?);
            let json = canonical_json(attempt, &fields)?;
            attempt.additions = Additions::deserialize(Value::Object(fields))?;
            json
        } else if let Some(required) = required_decision_fields(&kind) {
            let required = [&[("id", NAME), ("type", NAME), ("at", TIME)], required].concat();
            let decision = Decision::deserialize(take_known_fields(&mut fields, &required, &[])?)?;
            if let DecisionKind::Skip { until, .. } = decision.kind {
                ensure!(
                    (0..=9999).contains(&until.year()),
                    "`until` must be {}",
                    DAY.expected
                );
            }
            canonical_json(&decision, &fields)?
        } else {
            serde_json::to_string(&fields)?
        };
        ensure!(json.len() <= MAX_LINE_BYTES, "the record is over 4 MiB");
        Ok(Self {
            id,
            kind,
            at,
            json,
            attempt,
        })
    }
}

/// Whether this release can read decisions of this type.
pub fn is_decision_type(kind: &str) -> bool {
    required_decision_fields(kind).is_some()
}

/// What a field must hold. This is checked before serde reads the record, since serde's errors do
/// not name the field.
#[derive(Clone, Copy)]
struct FieldRule {
    expected: &'static str,
    is_valid: fn(&Value) -> bool,
}

const fn rule(expected: &'static str, is_valid: fn(&Value) -> bool) -> FieldRule {
    FieldRule { expected, is_valid }
}

const NAME: FieldRule = rule("text that is not empty", |v| {
    v.as_str().is_some_and(|v| !v.is_empty())
});
const TEXT: FieldRule = rule("text", Value::is_string);
const FLAG: FieldRule = rule("true or false", Value::is_boolean);
const COUNT: FieldRule = rule("a whole number, 0 or more", |v| u32::deserialize(v).is_ok());
const TIME: FieldRule = rule("a time like 2026-12-25T08:00:00+01:00", |v| {
    parse_moment(v).is_some()
});
const DAY: FieldRule = rule("a date like 2026-12-25", |v| {
    chrono::NaiveDate::deserialize(v).is_ok()
});
const OUTCOME: FieldRule = rule("passed or gave_up", |v| Outcome::deserialize(v).is_ok());
const RATING: FieldRule = rule("again, hard, good or easy", |v| {
    Rating::deserialize(v).is_ok()
});
const NAMES: FieldRule = rule("a list of text", |v| Vec::<&str>::deserialize(v).is_ok());
const LIST: FieldRule = rule("a list", Value::is_array);

type Fields = [(&'static str, FieldRule)];

// These are the fields of the first release, and never change; see `Additions`.
const ATTEMPT_REQUIRED: &Fields = &[
    ("id", NAME),
    ("drill", NAME),
    ("finished_at", TIME),
    ("outcome", OUTCOME),
];
const ATTEMPT_OPTIONAL: &Fields = &[
    ("language", TEXT),
    ("seconds", COUNT),
    ("failed_checks", COUNT),
    ("hints", COUNT),
    ("rating", RATING),
    ("mistakes", NAMES),
    ("code", TEXT),
    ("saw_solution", FLAG),
    ("slow", FLAG),
    ("away", FLAG),
    ("interview", FLAG),
    ("failed_cases", LIST),
];

fn required_decision_fields(kind: &str) -> Option<&'static Fields> {
    match kind {
        "undo" | "redo" => Some(&[("attempt", NAME)]),
        "rate" => Some(&[("attempt", NAME), ("rating", RATING)]),
        "skip" => Some(&[("drill", NAME), ("until", DAY)]),
        "note" => Some(&[("drill", NAME), ("text", TEXT)]),
        "quiz" => Some(&[("drill", NAME)]),
        "answer" => Some(&[
            ("drill", NAME),
            ("question", NAME),
            ("right", FLAG),
            ("block", NAME),
        ]),
        "read" => Some(&[("lesson", NAME)]),
        "known" => Some(&[("drill", NAME), ("known", FLAG)]),
        "suspend" => Some(&[("drill", NAME), ("suspended", FLAG)]),
        _ => None,
    }
}

/// Checks the known fields and moves them out of `fields`, which keeps the unknown ones.
fn take_known_fields(
    fields: &mut Map<String, Value>,
    required: &Fields,
    optional: &Fields,
) -> Result<Value> {
    let mut known = Map::new();
    for (name, rule) in required {
        require(fields, name, rule)?;
        known.extend(fields.remove_entry(*name));
    }
    for (name, rule) in optional {
        if let Some(value) = fields.remove(*name).filter(|value| !value.is_null()) {
            known.insert((*name).to_owned(), without_zero_fraction(value));
            require(&known, name, rule)?;
        }
    }
    Ok(known.into())
}

fn require<'a>(fields: &'a Map<String, Value>, name: &str, rule: &FieldRule) -> Result<&'a Value> {
    let value = fields
        .get(name)
        .ok_or_else(|| anyhow!("`{name}` is missing"))?;
    ensure!(
        (rule.is_valid)(value),
        "`{name}` must be {}, not {:.60}",
        rule.expected,
        value.to_string()
    );
    Ok(value)
}

/// Turns 170.0 into 170, since tools such as pandas write whole numbers that way.
fn without_zero_fraction(value: Value) -> Value {
    match value.as_f64() {
        Some(number) if f64::from(number as u32) == number => (number as u32).into(),
        _ => value,
    }
}

/// Reads a time in RFC 3339, or with the offset as `strftime` writes it, as in +0100.
fn parse_moment(value: &Value) -> Option<Moment> {
    let moment: Moment = value.as_str()?.parse().ok()?;
    (0..=9999).contains(&moment.year()).then_some(moment)
}

/// Writes the first release's fields in their order and then all others by name, exactly as that
/// release does.
fn canonical_json(known: &impl Serialize, unknown: &Map<String, Value>) -> Result<String> {
    let mut json = serde_json::to_string(known)?;
    if !unknown.is_empty() {
        json.pop();
        json.push(',');
        json.push_str(&serde_json::to_string(unknown)?[1..]);
    }
    Ok(json)
}
