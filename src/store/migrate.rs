//! Creates the database and brings older ones up to date.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::errors::{cannot_write, damaged};
use super::{backup, connect, lock_beside};
use crate::atomic;

/// A released file is never edited: a change is one more file.
pub const STEPS: &[&str] = &[include_str!("../../migrations/001-history.sql")];

pub fn open(path: &Path) -> Result<Connection> {
    open_with(STEPS, path)
}

pub fn empty() -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    apply(STEPS, &mut db)?;
    Ok(db)
}

/// A link to a disk that is not mounted is not missing, and must not be replaced.
pub fn is_missing(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

pub fn open_with(steps: &[&str], path: &Path) -> Result<Connection> {
    if is_missing(path) {
        create(steps, path).map_err(|error| cannot_write(error.root_cause(), path))?;
    }
    let mut db = connect(path)?;
    if version(steps, &db, path)? < steps.len() {
        let _lock = lock_beside(path).map_err(|error| cannot_write(error, path))?;
        let version = version(steps, &db, path)?;
        if version < steps.len() {
            backup::before_migration(&db, path, version)?;
            apply(steps, &mut db)?;
        }
    }
    Ok(db)
}

/// Builds it under another name, so that a database without tables is always a damaged one.
fn create(steps: &[&str], path: &Path) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let _lock = lock_beside(path)?;
    if !is_missing(path) {
        return Ok(());
    }
    backup::retire_all(path)?;
    let draft = path.with_extension("new");
    fs::write(&draft, "")?;
    apply(steps, &mut connect(&draft)?)?;
    // SQLite would play the journal of a deleted database back into this one.
    fs::remove_file(path.with_extension("db-journal")).ok();
    fs::rename(draft, path)?;
    atomic::sync_folder_of(path);
    Ok(())
}

fn version(steps: &[&str], db: &Connection, path: &Path) -> Result<usize> {
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(0) | Err(_) => Err(damaged("it is empty, or another program's")),
        Ok(version) if version > steps.len() => bail!(
            "{} comes from a newer version of etude (its schema is {version}, and this one knows \
             {}); it was left as it is. Upgrade etude",
            path.display(),
            steps.len()
        ),
        Ok(version) => Ok(version),
    }
}

fn apply(steps: &[&str], db: &mut Connection) -> Result<()> {
    Ok(Migrations::new(steps.iter().map(|sql| M::up(sql)).collect()).to_latest(db)?)
}
