//! The append-only log. Everything is read in order of time, then id, however it arrived.

use std::collections::BTreeSet;

use anyhow::Result;
use chrono::{DateTime, TimeDelta};
use rusqlite::types::ValueRef;
use rusqlite::{OptionalExtension, Row, params};

use super::canonical::{CanonicalRecord, is_decision_type};
use super::checksum::{ATTEMPTS, NON_ATTEMPTS, RECORDS, checksum};
use super::errors::damage_error;
use super::local::random_name;
use super::{Store, json_column};
use crate::record::{Additions, Attempt, Decision, DecisionKind, Moment, Outcome, Rating, Record};

/// The result of adding a record to the log, with the `seq` of the row that has its id.
pub enum AddOutcome {
    New(i64),
    Known(i64),
    /// Another record has this id.
    IdConflict(i64),
}

impl Store {
    /// The whole history, oldest first. Attempts come without `code`, `failed_cases` and
    /// `mistake_examples`.
    pub fn log(&self) -> Result<Vec<Record>> {
        self.read(|| {
            let mut log = Vec::with_capacity(self.last_seq()?.clamp(0, 1 << 20) as usize);
            let mut decisions = self.decisions()?.into_iter().peekable();
            self.scan(&ATTEMPTS, |row| {
                let attempt = attempt_from_summary(row)?;
                let key = (attempt.finished_at, &attempt.id);
                while let Some(decision) =
                    decisions.next_if(|decision| (decision.at, &decision.id) < key)
                {
                    log.push(Record::Decision(decision));
                }
                log.push(Record::Attempt(attempt));
                Ok(())
            })?;
            log.extend(decisions.map(Record::Decision));
            Ok(log)
        })
    }

    /// The drills that the learner says they can already do, as the records name them.
    pub fn known_drills(&self) -> Result<BTreeSet<String>> {
        let mut drills = BTreeSet::new();
        for decision in self.read(|| self.decisions())? {
            match decision.kind {
                DecisionKind::Known { drill, known: true } => drop(drills.insert(drill)),
                DecisionKind::Known { drill, .. } => drop(drills.remove(&drill)),
                _ => {}
            }
        }
        Ok(drills)
    }

    /// Each drill that has a note with that note, the one written last first.
    pub fn notes(&self) -> Result<Vec<(String, String)>> {
        let (mut notes, mut drills) = (Vec::new(), BTreeSet::new());
        for decision in self.read(|| self.decisions())?.into_iter().rev() {
            if let DecisionKind::Note { drill, text } = decision.kind
                && drills.insert(drill.clone())
                && !text.is_empty()
            {
                notes.push((drill, text));
            }
        }
        Ok(notes)
    }

    /// The drill's latest attempts in full, newest first, undone ones too.
    pub fn latest_attempts(&self, drill: &str, limit: u32) -> Result<Vec<Attempt>> {
        self.read(|| {
            let mut query = self.db.prepare_cached(
                "SELECT id FROM attempts WHERE drill = ? ORDER BY at DESC, id DESC LIMIT ?",
            )?;
            let whole = |row: &Row| self.attempt(&row.get::<_, String>(0)?);
            query
                .query_and_then(params![drill, limit], whole)?
                .collect()
        })
    }

    /// The id of every drill that has an attempt.
    pub fn attempted_drills(&self) -> Result<Vec<String>> {
        self.query_column("SELECT DISTINCT drill FROM attempts ORDER BY drill")
    }

    /// An attempt of the log in full, with its code.
    pub fn attempt(&self, id: &str) -> Result<Attempt> {
        self.read(|| {
            let found = self.record_where("id", id.into(), |row| json_column(row, 3))?;
            found.ok_or_else(|| damage_error("an attempt has vanished"))
        })
    }

    /// Adds a decision. It is dated after those that it overrules, even by a clock that was set back.
    pub fn add_decision(&self, kind: DecisionKind, now: Moment) -> Result<()> {
        self.add_decisions([kind], now)
    }

    /// Adds several decisions, none of which overrules another, as `add_decision` does.
    pub fn add_decisions(
        &self,
        kinds: impl IntoIterator<Item = DecisionKind>,
        now: Moment,
    ) -> Result<()> {
        self.write(|| {
            let decisions = self.decisions()?;
            kinds.into_iter().try_for_each(|kind| {
                let overruled = decisions.iter().rfind(|old| kind.overrules(&old.kind));
                let at = overruled.map_or(now, |old| now.max(old.at + TimeDelta::milliseconds(1)));
                self.append(&Record::Decision(Decision {
                    id: self.new_id()?,
                    at,
                    kind,
                    origin: Some(self.next_origin(now)?),
                }))
            })
        })
    }

    /// Gives the attempt its id and its origin, and adds it.
    pub fn add_attempt(&self, attempt: &mut Attempt) -> Result<()> {
        self.write(|| {
            attempt.id = self.new_id()?;
            attempt.additions.origin = Some(self.next_origin(attempt.finished_at)?);
            self.append(&Record::Attempt(attempt.clone()))
        })
    }

    pub(super) fn last_seq(&self) -> Result<i64> {
        let query = "SELECT coalesce(max(seq), 0) FROM records";
        Ok(self.db.query_row(query, [], |row| row.get(0))?)
    }

    pub(super) fn add(&self, record: &CanonicalRecord) -> Result<AddOutcome> {
        let known = self
            .db
            .prepare_cached("SELECT seq, json = ? FROM records WHERE id = ?")?
            .query_row([&record.json, &record.id], |row| row.try_into());
        match known.optional()? {
            Some((seq, true)) => Ok(AddOutcome::Known(seq)),
            Some((seq, false)) => {
                // The difference may be damage to the stored row, which must be reported as that.
                let read = |row: &Row| json_column(row, 3);
                let stored = self.record_where("seq", ValueRef::Integer(seq), read)?;
                // A release that did not know the record's type has stored it in another form.
                let stored = stored.and_then(|it| CanonicalRecord::from_value(it).ok());
                Ok(match stored {
                    Some(stored) if stored.json == record.json => AddOutcome::Known(seq),
                    _ => AddOutcome::IdConflict(seq),
                })
            }
            None => {
                self.insert(&RECORDS, &record.columns())?;
                let seq = self.db.last_insert_rowid();
                self.add_to_index(record)?;
                Ok(AddOutcome::New(seq))
            }
        }
    }

    /// Updates the tables that `log` reads for a new row of `records`.
    pub(super) fn add_to_index(&self, record: &CanonicalRecord) -> Result<()> {
        match &record.attempt {
            Some(attempt) => self.add_summary(record.at, attempt),
            None => self.add_to_total(&NON_ATTEMPTS, 1, checksum(record.columns())),
        }
    }

    fn append(&self, record: &Record) -> Result<()> {
        self.add(&CanonicalRecord::of(record)?).map(drop)
    }

    /// Ids sort in the order in which this machine made them, which breaks ties between records of
    /// the same instant.
    pub(super) fn new_id(&self) -> Result<String> {
        Ok(format!("{:06x}-{}", self.last_seq()? + 1, random_name()))
    }

    fn add_summary(&self, at: i64, attempt: &Attempt) -> Result<()> {
        let flags = [
            attempt.saw_solution,
            attempt.slow,
            attempt.away,
            attempt.interview,
        ];
        let flags = flags.iter().rfold(0, |bits, &it| bits << 1 | u32::from(it));
        let finished_at = attempt.finished_at.to_rfc3339();
        let mistakes = serde_json::to_string(&attempt.mistakes)?;
        let additions = serde_json::to_string(&Additions {
            mistake_examples: Vec::new(),
            ..attempt.additions.clone()
        })?;
        let number = |number: u32| ValueRef::Integer(number.into());
        let row = [
            attempt.id.as_str().into(),
            attempt.drill.as_str().into(),
            attempt.language.as_deref().into(),
            finished_at.as_str().into(),
            number((attempt.outcome == Outcome::Passed).into()),
            attempt.seconds.map_or(ValueRef::Null, number),
            number(attempt.failed_checks),
            number(attempt.hints),
            (attempt.rating).map_or(ValueRef::Null, |rating| number(rating as u32 + 1)),
            Some(mistakes.as_str()).filter(|&it| it != "[]").into(),
            number(flags),
            Some(additions.as_str()).filter(|&it| it != "{}").into(),
            ValueRef::Integer(at),
        ];
        self.insert(&ATTEMPTS, &row).map(drop)
    }

    /// Every decision that this release can read, oldest first. Call it inside a read or a write.
    fn decisions(&self) -> Result<Vec<Decision>> {
        let mut decisions = Vec::new();
        self.scan(&NON_ATTEMPTS, |row| {
            if is_decision_type(row.get_ref(1)?.as_str().map_err(damage_error)?) {
                decisions.push(json_column(row, 3)?);
            }
            Ok(())
        })?;
        Ok(decisions)
    }
}

fn attempt_from_summary(row: &Row) -> Result<Attempt> {
    let finished_at = row.get_ref(3)?.as_str().map_err(damage_error)?;
    let rating: Option<u8> = row.get(8)?;
    let flags: u8 = row.get(10)?;
    Ok(Attempt {
        id: row.get(0)?,
        drill: row.get(1)?,
        language: row.get(2)?,
        finished_at: DateTime::parse_from_rfc3339(finished_at).map_err(damage_error)?,
        outcome: if row.get(4)? {
            Outcome::Passed
        } else {
            Outcome::GaveUp
        },
        seconds: row.get(5)?,
        failed_checks: row.get(6)?,
        hints: row.get(7)?,
        rating: Rating::ALL
            .into_iter()
            .find(|&it| Some(it as u8 + 1) == rating),
        mistakes: match row.get_ref(9)? {
            ValueRef::Null => Vec::new(),
            _ => json_column(row, 9)?,
        },
        code: None,
        saw_solution: flags & 1 != 0,
        slow: flags & 2 != 0,
        away: flags & 4 != 0,
        interview: flags & 8 != 0,
        failed_cases: Vec::new(),
        additions: match row.get_ref(11)? {
            ValueRef::Null => Additions::default(),
            _ => json_column(row, 11)?,
        },
    })
}
