//! A record in its one spelling, so that equal content is equal text.

use anyhow::{Context, Result, anyhow, bail, ensure};
use chrono::Datelike;
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::record::{Additions, Attempt, Moment, Note, NoteKind, Outcome, Rating, Record};

pub const MAX_LINE: usize = 4 << 20;
const ATTEMPT: &str = "attempt";

/// A record as it is stored, with whatever a later release put in it.
pub struct CanonicalRecord {
    pub id: String,
    pub kind: String,
    /// Microseconds since 1970; 0 for a record of an unknown type that tells no time.
    pub at: i64,
    pub json: String,
    pub attempt: Option<Attempt>,
}

impl CanonicalRecord {
    pub fn of(record: &Record) -> Result<Self> {
        Self::from_value(match record {
            Record::Attempt(attempt) => serde_json::to_value(attempt)?,
            Record::Note(note) => serde_json::to_value(note)?,
        })
    }

    /// From the text in the database, which stays as it is.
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
            .and_then(moment)
            .map_or(0, |at| at.timestamp_micros());
        let mut attempt = None;
        let json = if kind == ATTEMPT {
            fields.remove("type");
            let known = take(&mut fields, ATTEMPT_NEEDS, ATTEMPT_MAY_HAVE)?;
            let attempt = attempt.insert(Attempt::deserialize(known)?);
            let json = spell(attempt, &fields)?;
            attempt.additions = Additions::deserialize(Value::Object(fields))?;
            json
        } else if let Some(needs) = note_needs(&kind) {
            let needs = [&[("id", NAME), ("type", NAME), ("at", TIME)], needs].concat();
            let note = Note::deserialize(take(&mut fields, &needs, &[])?)?;
            if let NoteKind::Skip { until, .. } = note.kind {
                ensure!(
                    (0..=9999).contains(&until.year()),
                    "`until` must be {}",
                    DAY.wants
                );
            }
            spell(&note, &fields)?
        } else {
            serde_json::to_string(&fields)?
        };
        ensure!(json.len() <= MAX_LINE, "the record is over 4 MiB");
        Ok(Self {
            id,
            kind,
            at,
            json,
            attempt,
        })
    }
}

/// Whether this release knows what a record of this type says.
pub fn is_known_note(kind: &str) -> bool {
    note_needs(kind).is_some()
}

/// What a field must hold. Serde alone would not name the field.
#[derive(Clone, Copy)]
struct Shape {
    wants: &'static str,
    fits: fn(&Value) -> bool,
}

const fn shape(wants: &'static str, fits: fn(&Value) -> bool) -> Shape {
    Shape { wants, fits }
}

const NAME: Shape = shape("text that is not empty", |v| {
    v.as_str().is_some_and(|v| !v.is_empty())
});
const TEXT: Shape = shape("text", Value::is_string);
const FLAG: Shape = shape("true or false", Value::is_boolean);
const COUNT: Shape = shape("a whole number, 0 or more", |v| u32::deserialize(v).is_ok());
const TIME: Shape = shape("a time like 2026-12-25T08:00:00+01:00", |v| {
    moment(v).is_some()
});
const DAY: Shape = shape("a date like 2026-12-25", |v| {
    chrono::NaiveDate::deserialize(v).is_ok()
});
const OUTCOME: Shape = shape("passed or gave_up", |v| Outcome::deserialize(v).is_ok());
const RATING: Shape = shape("again, hard, good or easy", |v| {
    Rating::deserialize(v).is_ok()
});
const NAMES: Shape = shape("a list of text", |v| Vec::<&str>::deserialize(v).is_ok());
const LIST: Shape = shape("a list", Value::is_array);

type Fields = [(&'static str, Shape)];

// These are the fields of the first release, and never change; see `Additions`.
const ATTEMPT_NEEDS: &Fields = &[
    ("id", NAME),
    ("drill", NAME),
    ("finished_at", TIME),
    ("outcome", OUTCOME),
];
const ATTEMPT_MAY_HAVE: &Fields = &[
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

fn note_needs(kind: &str) -> Option<&'static Fields> {
    match kind {
        "undo" | "redo" => Some(&[("attempt", NAME)]),
        "rate" => Some(&[("attempt", NAME), ("rating", RATING)]),
        "skip" => Some(&[("drill", NAME), ("until", DAY)]),
        "suspend" => Some(&[("drill", NAME), ("suspended", FLAG)]),
        _ => None,
    }
}

/// Moves the known fields out, checked, and leaves the unknown ones.
fn take(fields: &mut Map<String, Value>, needs: &Fields, may_have: &Fields) -> Result<Value> {
    let mut known = Map::new();
    for (name, shape) in needs {
        require(fields, name, shape)?;
        known.extend(fields.remove_entry(*name));
    }
    for (name, shape) in may_have {
        if let Some(value) = fields.remove(*name).filter(|value| !value.is_null()) {
            known.insert((*name).to_owned(), without_zero_fraction(value));
            require(&known, name, shape)?;
        }
    }
    Ok(known.into())
}

fn require<'a>(fields: &'a Map<String, Value>, name: &str, shape: &Shape) -> Result<&'a Value> {
    let value = fields
        .get(name)
        .ok_or_else(|| anyhow!("`{name}` is missing"))?;
    ensure!(
        (shape.fits)(value),
        "`{name}` must be {}, not {:.60}",
        shape.wants,
        value.to_string()
    );
    Ok(value)
}

/// Data frames write 170 as 170.0.
fn without_zero_fraction(value: Value) -> Value {
    match value.as_f64() {
        Some(number) if f64::from(number as u32) == number => (number as u32).into(),
        _ => value,
    }
}

/// RFC 3339, or with the offset as `strftime` writes it, +0100.
fn moment(value: &Value) -> Option<Moment> {
    let moment: Moment = value.as_str()?.parse().ok()?;
    (0..=9999).contains(&moment.year()).then_some(moment)
}

/// The first release's fields in their order, then all others by name, as that release writes them.
fn spell(known: &impl Serialize, unknown: &Map<String, Value>) -> Result<String> {
    let mut json = serde_json::to_string(known)?;
    if !unknown.is_empty() {
        json.pop();
        json.push(',');
        json.push_str(&serde_json::to_string(unknown)?[1..]);
    }
    Ok(json)
}
