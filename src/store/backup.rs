//! Copies of the database: one before each migration, and one for each of the last days of use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use rusqlite::Connection;

use super::errors::{cannot_write, explain};
use super::{Store, lock_beside};
use crate::atomic;
use crate::record::Moment;

const DAILY: &str = "daily-";
const DAYS_KEPT: usize = 5;

impl Store {
    /// Makes the day's backup unless it is there. Call it after a change, outside `write`.
    pub fn back_up(&self, now: Moment) -> Result<()> {
        let target = folder(&self.path).join(format!("{DAILY}{}.db", now.date_naive()));
        if target.exists() {
            return Ok(());
        }
        let _lock = lock_beside(&self.path).map_err(|error| cannot_write(error, &target))?;
        copy(&self.db, &target).map_err(|error| explain(error, &self.path))?;
        for old in daily(&self.path).iter().rev().skip(DAYS_KEPT) {
            fs::remove_file(old).ok();
        }
        Ok(())
    }
}

pub fn before_migration(db: &Connection, path: &Path, version: usize) -> Result<()> {
    copy(db, &folder(path).join(format!("schema-{version}.db")))
}

pub fn newest(path: &Path) -> Option<PathBuf> {
    oldest_first(path).pop()
}

/// Keeps the backups of a database that is gone from being rolled away by those of a new one.
pub fn retire_all(path: &Path) -> Result<()> {
    for backup in daily(path) {
        let free =
            atomic::free_name(|n| backup.with_file_name(format!("kept-{n}-{}", name(&backup))));
        fs::rename(&backup, free)?;
    }
    Ok(())
}

/// `VACUUM` reads every row, so a damaged database fails here and displaces no sound backup.
fn copy(db: &Connection, target: &Path) -> Result<()> {
    let failed = |error| cannot_write(error, target);
    let draft = target.with_file_name("unfinished");
    fs::create_dir_all(target.parent().unwrap_or(target)).map_err(failed)?;
    let file = File::create(&draft).map_err(failed)?;
    let name = draft.as_os_str().as_encoded_bytes();
    if let Err(error) = db.execute("VACUUM INTO CAST(? AS TEXT)", [name]) {
        fs::remove_file(&draft).ok();
        return Err(error.into());
    }
    file.sync_all()
        .and_then(|()| fs::rename(&draft, target))
        .map_err(failed)?;
    atomic::sync_folder_of(target);
    Ok(())
}

fn folder(path: &Path) -> PathBuf {
    path.with_file_name("backups")
}

fn daily(path: &Path) -> Vec<PathBuf> {
    let mut backups = oldest_first(path);
    backups.retain(|backup| name(backup).starts_with(DAILY));
    backups
}

fn oldest_first(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(path)).into_iter().flatten().flatten();
    let mut backups: Vec<_> = entries.map(|entry| entry.path()).collect();
    backups.retain(|backup| name(backup).ends_with(".db"));
    backups.sort_by_cached_key(|backup| {
        (
            fs::metadata(backup).and_then(|file| file.modified()).ok(),
            backup.clone(),
        )
    });
    backups
}

fn name(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}
