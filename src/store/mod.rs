//! Stores the history in SQLite, and exports, imports, syncs and backs it up.

mod backup;
mod canonical;
mod checksum;
mod csv;
mod drafts;
mod errors;
mod lines;
mod local;
mod log;
mod migrate;
mod open_attempt;
mod pages;
mod restore;
mod settings;
mod sync;
mod transfer;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rustix::fs::Access;
use serde::de::DeserializeOwned;

pub use csv::CsvWriter;
pub use errors::is_damage;
pub use local::{Asks, OpenQuestion};
pub use open_attempt::{AttemptState, MockState, SlowPass};
pub use restore::RestoreSummary;
pub use sync::SyncRange;

use crate::private;

/// Long enough to outlast another process's import of a very large history.
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);
/// Enough to hold the index of 100,000 ids, which an import or a sync visits in random order.
const CACHE_KIB: i64 = 8192;

/// One connection to the database. Any number may be open at once, in any number of processes.
pub struct Store {
    db: Connection,
    path: PathBuf,
}

impl Store {
    /// Creates the database or brings it up to date, as needed.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_with(migrate::STEPS, path).map_err(|error| errors::explain_error(error, path))
    }

    /// Opens the database for a command that only reads. If there is none yet, none is made.
    pub fn open_to_read(path: &Path) -> Result<Self> {
        if is_missing(path) {
            return Self::temporary(path);
        }
        let copy = Self::open_copy_if_read_only(path);
        let copy = copy.map_err(|error| errors::explain_error(error, path))?;
        copy.map_or_else(|| Self::open(path), Ok)
    }

    /// False in a read-only home, and where `open_to_read` found no database.
    pub fn is_writable(&self) -> bool {
        may_write(&self.path)
    }

    /// Closes the database and its backups to other users, where an earlier release left them open.
    pub fn make_private(path: &Path) {
        private::restrict(path);
        private::restrict(&path.with_extension("lock"));
        private::restrict(&backup::folder(path));
        backup::all(path)
            .iter()
            .for_each(|it| private::restrict(it));
    }

    /// The warning to give from when the database is gone until the learner runs `etude restore`.
    pub fn loss_warning(path: &Path) -> Option<String> {
        backup::is_history_missing(path).then(|| {
            format!(
                "the database was missing: `etude restore` brings your history back from {}, and \
                 keeps what you have done since; `etude restore --fresh` goes on without it",
                backup::folder(path).display()
            )
        })
    }

    /// Runs `work` as the only writer, and keeps all of its changes or none. Calls may nest.
    pub fn write<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transaction(TransactionBehavior::Immediate, work)
    }

    /// Opens `file`, which messages call `path`. The default rollback journal keeps the history in
    /// one file, which is safe to copy and can be read in a read-only home.
    fn connect(file: &Path, path: &Path) -> Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let db = Connection::open_with_flags(file, flags)?;
        db.busy_timeout(BUSY_TIMEOUT)?;
        db.pragma_update(None, "synchronous", "EXTRA")?;
        // On macOS a plain `fsync` stops at the disk's own cache.
        db.pragma_update(None, "fullfsync", true)?;
        db.pragma_update(None, "cache_size", -CACHE_KIB)?;
        // Deleted rows are overwritten, so that `restore` cannot bring a closed attempt back open.
        db.pragma_update(None, "secure_delete", true)?;
        let path = path.to_owned();
        Ok(Self { db, path })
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
        run().map_err(|error| errors::explain_error(error, &self.path))
    }

    /// Runs a query that has one column, and returns its values.
    fn query_column<T: FromSql>(&self, query: &str) -> Result<Vec<T>> {
        self.read(|| {
            let mut query = self.db.prepare(query)?;
            query.query_and_then([], |row| Ok(row.get(0)?))?.collect()
        })
    }
}

/// Whether nothing is at the path. A link to a disk that is not mounted is not missing, and must
/// not be replaced.
fn is_missing(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

/// A change to the database also needs a journal beside it.
fn may_write(database: &Path) -> bool {
    let may_write = |path: &Path| rustix::fs::access(path, Access::WRITE_OK).is_ok();
    may_write(database) && database.parent().is_some_and(may_write)
}

/// Takes the lock that is held while the database is created, migrated, moved or backed up. The
/// system releases it if the process is killed.
fn lock_database(path: &Path) -> io::Result<File> {
    let lock = private::create_file(&path.with_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// The value of a column that holds JSON.
fn json_column<T: DeserializeOwned>(row: &rusqlite::Row, column: usize) -> Result<T> {
    let text = row
        .get_ref(column)?
        .as_str()
        .map_err(errors::damage_error)?;
    serde_json::from_str(text).map_err(errors::damage_error)
}

#[cfg(test)]
mod tests;
