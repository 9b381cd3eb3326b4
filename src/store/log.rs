//! The append-only log. Everything is read in order of time, then id, however it arrived.

use anyhow::Result;
use chrono::{DateTime, TimeDelta};
use rusqlite::{OptionalExtension, Row, params};
use uuid::Uuid;

use super::canonical::{ATTEMPT, CanonicalRecord, is_known_note};
use super::errors::damaged;
use super::{Store, json_column};
use crate::record::{Attempt, Moment, Note, NoteKind, Outcome, Rating, Record};

/// What became of a record offered to the log, with the `seq` of the row that has its id.
pub enum Added {
    New(i64),
    Known(i64),
    /// Another record has this id.
    Clash(i64),
}

impl Store {
    /// The whole history, oldest first. Attempts come without `code` and `failed_cases`.
    pub fn log(&self) -> Result<Vec<Record>> {
        self.read(|| {
            let mut log = Vec::with_capacity(self.last_seq()?.clamp(0, 1 << 20) as usize);
            let mut notes = self.notes()?.into_iter().peekable();
            let mut query = self.db.prepare(
                "SELECT id, drill, language, finished_at, passed, seconds, failed_checks, hints,
                        rating, mistakes, flags
                 FROM attempts ORDER BY at, id",
            )?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let attempt = summary(row)?;
                let key = (attempt.finished_at, &attempt.id);
                while let Some(note) = notes.next_if(|note| (note.at, &note.id) < key) {
                    log.push(Record::Note(note));
                }
                log.push(Record::Attempt(attempt));
            }
            log.extend(notes.map(Record::Note));
            Ok(log)
        })
    }

    /// The drill's latest attempts in full, newest first, undone ones too.
    pub fn latest_attempts(&self, drill: &str, most: u32) -> Result<Vec<Attempt>> {
        self.read(|| {
            let mut query = self.db.prepare_cached(
                "SELECT json FROM attempts JOIN records USING (id) WHERE drill = ?
                 ORDER BY attempts.at DESC, attempts.id DESC LIMIT ?",
            )?;
            let rows = query.query_and_then(params![drill, most], |row| json_column(row, 0))?;
            rows.collect()
        })
    }

    /// The id of every drill that has an attempt.
    pub fn attempted_drills(&self) -> Result<Vec<String>> {
        self.column("SELECT DISTINCT drill FROM attempts ORDER BY drill")
    }

    /// One attempt in full, with its code.
    pub fn attempt(&self, id: &str) -> Result<Option<Attempt>> {
        self.read(|| {
            let query = "SELECT json FROM records WHERE id = ? AND type = 'attempt'";
            let mut query = self.db.prepare_cached(query)?;
            let mut rows = query.query_and_then([id], |row| json_column(row, 0))?;
            rows.next().transpose()
        })
    }

    /// Adds a note. It is dated after those that it overrules, even by a clock that was set back.
    pub fn note(&self, kind: NoteKind, now: Moment) -> Result<()> {
        self.write(|| {
            let overruled = self
                .notes()?
                .into_iter()
                .rfind(|old| overrules(&kind, &old.kind));
            let at = overruled.map_or(now, |old| now.max(old.at + TimeDelta::milliseconds(1)));
            self.append(&Record::Note(Note {
                id: self.new_id()?,
                at,
                kind,
            }))
        })
    }

    pub(super) fn append(&self, record: &Record) -> Result<()> {
        self.add(&CanonicalRecord::of(record)?).map(drop)
    }

    /// Ids made here sort in the order of their making, which settles records of one instant.
    pub(super) fn new_id(&self) -> Result<String> {
        let (_, random) = Uuid::new_v4().as_u64_pair();
        Ok(format!("{:06x}-{random:016x}", self.last_seq()? + 1))
    }

    pub(super) fn last_seq(&self) -> Result<i64> {
        let query = "SELECT coalesce(max(seq), 0) FROM records";
        Ok(self.db.query_row(query, [], |row| row.get(0))?)
    }

    pub(super) fn add(&self, entry: &CanonicalRecord) -> Result<Added> {
        let known = self
            .db
            .prepare_cached("SELECT seq, json = ? FROM records WHERE id = ?")?
            .query_row([&entry.json, &entry.id], |row| {
                Ok((row.get(0)?, row.get(1)?))
            });
        match known.optional()? {
            Some((seq, true)) => return Ok(Added::Known(seq)),
            Some((seq, false)) => return Ok(Added::Clash(seq)),
            None => {}
        }
        let seq = self
            .db
            .prepare_cached("INSERT INTO records (id, type, at, json) VALUES (?, ?, ?, ?)")?
            .insert(params![entry.id, entry.kind, entry.at, entry.json])?;
        if let Some(attempt) = &entry.attempt {
            self.add_summary(entry.at, attempt)?;
        }
        Ok(Added::New(seq))
    }

    fn add_summary(&self, at: i64, attempt: &Attempt) -> Result<()> {
        let flags = [
            attempt.saw_solution,
            attempt.slow,
            attempt.away,
            attempt.interview,
        ];
        let mistakes = Some(&attempt.mistakes).filter(|mistakes| !mistakes.is_empty());
        let insert = "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.db.prepare_cached(insert)?.execute(params![
            at,
            attempt.id,
            attempt.drill,
            attempt.language,
            attempt.finished_at.to_rfc3339(),
            attempt.outcome == Outcome::Passed,
            attempt.seconds,
            attempt.failed_checks,
            attempt.hints,
            attempt.rating.map(|rating| rating as u8 + 1),
            mistakes.map(serde_json::to_string).transpose()?,
            flags
                .iter()
                .rfold(0, |bits, &flag| bits << 1 | u8::from(flag)),
        ])?;
        Ok(())
    }

    fn notes(&self) -> Result<Vec<Note>> {
        let mut query = self.db.prepare_cached(&format!(
            "SELECT type, json FROM records WHERE type <> '{ATTEMPT}' ORDER BY at, id"
        ))?;
        let (mut rows, mut notes) = (query.query([])?, Vec::new());
        while let Some(row) = rows.next()? {
            if is_known_note(row.get_ref(0)?.as_str().map_err(damaged)?) {
                notes.push(json_column(row, 1)?);
            }
        }
        Ok(notes)
    }
}

fn overrules(new: &NoteKind, old: &NoteKind) -> bool {
    match (new, old) {
        (NoteKind::Rate { attempt: a, .. }, NoteKind::Rate { attempt: b, .. })
        | (NoteKind::Suspend { drill: a, .. }, NoteKind::Suspend { drill: b, .. }) => a == b,
        _ => false,
    }
}

fn summary(row: &Row) -> Result<Attempt> {
    let finished_at = row.get_ref(3)?.as_str().map_err(damaged)?;
    let rating: Option<u8> = row.get(8)?;
    let flags: u8 = row.get(10)?;
    Ok(Attempt {
        id: row.get(0)?,
        drill: row.get(1)?,
        language: row.get(2)?,
        finished_at: DateTime::parse_from_rfc3339(finished_at).map_err(damaged)?,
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
            rusqlite::types::ValueRef::Null => Vec::new(),
            _ => json_column(row, 9)?,
        },
        code: None,
        saw_solution: flags & 1 != 0,
        slow: flags & 2 != 0,
        away: flags & 4 != 0,
        interview: flags & 8 != 0,
        failed_cases: Vec::new(),
    })
}
