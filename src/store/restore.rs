//! Recovers the history from a damaged database and from the backups.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rusqlite::types::ValueRef::{self, Integer, Null, Text};
use serde::Serialize;

use super::canonical::CanonicalRecord;
use super::checksum::{RECORDS, checksum};
use super::errors::{cannot_write, is_damage};
use super::log::AddOutcome;
use super::{AttemptState, Store, backup, pages};

#[derive(Debug, Default, Serialize)]
pub struct RestoreSummary {
    pub added: usize,
    /// The records that are known to have been there, and of which no sound copy was found.
    pub unreadable: usize,
    /// Where the database went, if it was damaged.
    #[serde(skip)]
    pub damaged_file: Option<PathBuf>,
    /// Whether the database had been found missing.
    #[serde(skip)]
    pub was_missing: bool,
}

/// What has been found in the files so far.
#[derive(Default)]
struct RecoveryState {
    added: usize,
    /// The id and the checksum of each row that is not a sound record. Either may be what is wrong.
    unsound: HashSet<(Vec<u8>, Option<i64>)>,
    /// The most records that any file says it had.
    most_records: usize,
}

impl Store {
    /// Moves a damaged database aside, and merges in all that it and the backups hold, or nothing
    /// if `fresh`. No file is deleted, so after a kill it can be run again.
    pub fn restore(path: &Path, fresh: bool) -> Result<RestoreSummary> {
        let mut restored = RestoreSummary {
            was_missing: backup::is_history_missing(path),
            ..RestoreSummary::default()
        };
        match Self::open_to_read(path).and_then(|store| store.verify()) {
            Err(error) if is_damage(&error) => {
                let moved = backup::move_damaged_aside(path);
                restored.damaged_file = Some(moved.map_err(|error| cannot_write(error, path))?);
            }
            other => other?,
        }
        let store = Self::open(path)?;
        if !fresh {
            let latest = restored.damaged_file.as_deref();
            (restored.added, restored.unreadable) = store.recover(&backup::all(path), latest)?;
        }
        backup::forget_loss(path).map_err(|error| cannot_write(error, path))?;
        Ok(restored)
    }

    /// A temporary database with every record that can be read from a damaged one, and the number
    /// that cannot.
    pub fn readable_part(path: &Path) -> Result<(Self, usize)> {
        let store = Self::temporary(path)?;
        let (_, unreadable) = store.recover(&[path.to_owned()], None)?;
        Ok((store, unreadable))
    }

    /// `files` are oldest first. Only the attempts under way in `latest` are still under way: of
    /// those in the others, the code is kept as drafts. Returns the records added and unreadable.
    fn recover(&self, files: &[PathBuf], latest: Option<&Path>) -> Result<(usize, usize)> {
        self.write(|| {
            let mut recovery = RecoveryState::default();
            // Of two copies of a record the first is kept. So those with a checksum go first, and
            // then the oldest of those from before checksums, which has had least time to be damaged.
            for with_checksum in [true, false] {
                for file in files {
                    pages::each_row(&read(file)?, |row| {
                        self.recover_record(row, with_checksum, &mut recovery)
                    })?;
                }
            }
            // Newest first, so that the drafts keep their numbers.
            for file in files.iter().rev() {
                let is_latest = Some(file.as_path()) == latest;
                pages::each_row(&read(file)?, |row| self.recover_work(row, is_latest))?;
            }
            Ok((recovery.added, self.count_unreadable(&recovery)?))
        })
    }

    fn recover_record(
        &self,
        row: &[ValueRef],
        with_checksum: bool,
        recovery: &mut RecoveryState,
    ) -> Result<()> {
        let (id, json, stored) = match (row, with_checksum) {
            (&[Null, Text(id), _, _, Text(json), Integer(sum)], true) => (id, json, Some(sum)),
            (&[Null, Text(id), _, _, Text(json)], false) => (id, json, None),
            (&[Text(name), Integer(rows), Integer(_)], _) if name == RECORDS.name.as_bytes() => {
                recovery.most_records = recovery.most_records.max(rows.try_into().unwrap_or(0));
                return Ok(());
            }
            _ => return Ok(()),
        };
        // The other columns follow from the JSON, so damage to them alone loses nothing.
        let is_sound = |record: &CanonicalRecord| match stored {
            Some(sum) => checksum(record.columns()) == sum,
            None => record.id.as_bytes() == id,
        };
        match CanonicalRecord::from_stored(json).ok().filter(is_sound) {
            Some(record) => {
                recovery.added += usize::from(matches!(self.add(&record)?, AddOutcome::New(_)))
            }
            None => drop(recovery.unsound.insert((id.to_vec(), stored))),
        }
        Ok(())
    }

    /// Recovers the row if it is a draft or an attempt under way.
    fn recover_work(&self, row: &[ValueRef], is_latest: bool) -> Result<()> {
        let (row, is_sound) = match row {
            [content @ .., Integer(sum)] => (content, checksum(content.iter().copied()) == *sum),
            _ => (row, true),
        };
        match *row {
            // Code with a wrong byte in it is still worth having.
            [Text(drill), Text(language), Text(saved_at), Text(code)] => {
                let [drill, language, saved_at, code] =
                    [drill, language, saved_at, code].map(String::from_utf8_lossy);
                match saved_at.parse() {
                    Ok(saved_at) => self.keep_draft(&drill, &language, &code, saved_at),
                    Err(_) => Ok(()),
                }
            }
            [Text(_), Integer(current), Text(json)] => {
                match serde_json::from_slice::<AttemptState>(json) {
                    Ok(state) if is_latest && is_sound && current == 1 => self.save_current(&state),
                    Ok(state) if is_latest && is_sound => self.set_aside(&state),
                    Ok(it) => self.keep_draft(&it.drill, &it.language, &it.code, it.active_at),
                    Err(_) => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    fn count_unreadable(&self, recovery: &RecoveryState) -> Result<usize> {
        let sums: HashSet<i64> =
            HashSet::from_iter(self.query_column("SELECT checksum FROM records")?);
        let ids: HashSet<String> = HashSet::from_iter(self.query_column("SELECT id FROM records")?);
        let lost = recovery.unsound.iter().filter(|(id, sum)| {
            !sum.is_some_and(|sum| sums.contains(&sum))
                && !ids.contains(&*String::from_utf8_lossy(id))
        });
        let lost: HashSet<_> = lost.map(|(id, _)| id).collect();
        Ok(lost
            .len()
            .max(recovery.most_records.saturating_sub(ids.len())))
    }
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| {
        let file = file.display();
        format!("cannot read {file}; make it readable or move it elsewhere, then try again")
    })
}
