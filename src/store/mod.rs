//! The history in SQLite, and its ways in and out.

mod backup;
mod canonical;
mod csv;
mod drafts;
mod errors;
mod lines;
mod log;
mod migrate;
mod open_attempt;
mod sync;
mod transfer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use csv::CsvWriter;
pub use open_attempt::{AttemptState, MockState};
pub use sync::Reread;

/// Long enough to outlast another process's import of a very large history.
const PATIENCE: Duration = Duration::from_secs(60);
/// Holds the index of 100,000 ids, which an import or a sync visits in no order.
const CACHE_KIB: i64 = 8192;

/// One connection to the database. Any number may be open at once, in any number of processes.
pub struct Store {
    db: Connection,
    path: PathBuf,
    was_missing: bool,
}

impl Store {
    /// Creates the database or brings it up to date, as needed.
    pub fn open(path: &Path) -> Result<Self> {
        let was_missing = migrate::is_missing(path);
        let db = migrate::open(path).map_err(|error| errors::explain(error, path))?;
        let path = path.to_owned();
        Ok(Self {
            db,
            path,
            was_missing,
        })
    }

    /// For a command that only reads: where there is no database yet, none is made.
    pub fn open_to_read(path: &Path) -> Result<Self> {
        if !migrate::is_missing(path) {
            return Self::open(path);
        }
        Ok(Self {
            db: migrate::empty()?,
            path: path.to_owned(),
            was_missing: true,
        })
    }

    /// How to get the history back, where the database was gone but its backups were not.
    pub fn loss(&self) -> Option<String> {
        let backup = self.was_missing.then(|| backup::newest(&self.path))??;
        Some(errors::missing(&self.path, &backup))
    }

    /// Runs `work` as the only writer, and keeps all of its changes or none. Calls may nest.
    pub fn write<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transaction(TransactionBehavior::Immediate, work)
    }

    fn read<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transaction(TransactionBehavior::Deferred, work)
    }

    fn transaction<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if !self.db.is_autocommit() {
            return work();
        }
        let run = || {
            let transaction = Transaction::new_unchecked(&self.db, behavior)?;
            let result = work()?;
            transaction.commit()?;
            Ok(result)
        };
        run().map_err(|error| errors::explain(error, &self.path))
    }

    /// The only column of a query.
    fn column<T: FromSql>(&self, query: &str) -> Result<Vec<T>> {
        self.read(|| {
            let mut query = self.db.prepare(query)?;
            query.query_and_then([], |row| Ok(row.get(0)?))?.collect()
        })
    }

    /// A fact of this machine. These can all be found again, so an unreadable one is just absent.
    fn local<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let query = "SELECT json FROM local WHERE key = ?";
        let json: Option<String> = self
            .db
            .query_row(query, [key], |row| row.get(0))
            .optional()?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    fn set_local(&self, key: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value)?;
        self.db
            .execute("REPLACE INTO local VALUES (?, ?)", [key, &json])?;
        Ok(())
    }
}

/// The default rollback journal keeps the history in one file, which is safe to copy and can be
/// read in a read-only home.
fn connect(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(PATIENCE)?;
    db.pragma_update(None, "synchronous", "EXTRA")?;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    Ok(db)
}

/// Held while the database is created, migrated or backed up. A kill releases it.
fn lock_beside(path: &Path) -> Result<File> {
    let mut options = File::options();
    let lock = options
        .create(true)
        .append(true)
        .open(path.with_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// The text of a column that holds JSON.
fn json_column<T: DeserializeOwned>(row: &rusqlite::Row, column: usize) -> Result<T> {
    let text = row.get_ref(column)?.as_str().map_err(errors::damaged)?;
    serde_json::from_str(text).map_err(errors::damaged)
}

#[cfg(test)]
mod tests;
