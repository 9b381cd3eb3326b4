//! Copies of the database: one before each migration, one for each of the last days of use, and any
//! that was found damaged.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Result;

use super::errors::{cannot_write, explain_error};
use super::{Store, is_missing, lock_database};
use crate::atomic;
use crate::private;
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
        let _lock = lock_database(&self.path).map_err(|error| cannot_write(error, &target))?;
        // A copy of a damaged database would displace a sound backup.
        self.verify()?;
        self.copy_to(&target)?;
        for old in daily(&self.path).iter().rev().skip(DAYS_KEPT) {
            fs::remove_file(old).ok();
        }
        Ok(())
    }

    /// Makes a backup before a migration. It never replaces an earlier one, which may be the only
    /// sound copy.
    pub(super) fn back_up_schema(&self, version: usize) -> Result<()> {
        self.copy_to(&atomic::free_name(|n| {
            folder(&self.path).join(match n {
                1 => format!("schema-{version}.db"),
                _ => format!("schema-{version}-{n}.db"),
            })
        }))
    }

    pub(super) fn copy_to(&self, target: &Path) -> Result<()> {
        let failed = |error| cannot_write(error, target);
        let unfinished = target.with_file_name("unfinished");
        let file = private::create_file(&unfinished).map_err(failed)?;
        let name = unfinished.as_os_str().as_encoded_bytes();
        if let Err(error) = self.db.execute("VACUUM INTO CAST(? AS TEXT)", [name]) {
            fs::remove_file(&unfinished).ok();
            return Err(explain_error(error.into(), &self.path));
        }
        atomic::sync(&file)
            .and_then(|()| fs::rename(&unfinished, target))
            .map_err(failed)?;
        atomic::sync_folder_of(target);
        Ok(())
    }
}

pub fn folder(path: &Path) -> PathBuf {
    path.with_file_name("backups")
}

/// The backups and the damaged databases, oldest first.
pub fn all(path: &Path) -> Vec<PathBuf> {
    let files = |folder: &Path| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path())
    };
    let beside = files(path.parent().unwrap_or(path));
    let moved_aside = beside.filter(|file| name(file).starts_with("etude.damaged-"));
    let mut all = Vec::from_iter(files(&folder(path)).chain(moved_aside));
    all.retain(|file| name(file).ends_with(".db") && file.is_file());
    all.sort_by_cached_key(|file| {
        let modified = fs::metadata(file).and_then(|file| file.modified());
        (modified.ok(), file.clone())
    });
    all
}

pub fn move_damaged_aside(path: &Path) -> io::Result<PathBuf> {
    let _lock = lock_database(path)?;
    let aside = atomic::free_name(|n| path.with_extension(format!("damaged-{n}.db")));
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// Whether the database is gone, or has been since the learner last ran `etude restore`.
pub fn is_history_missing(path: &Path) -> bool {
    loss_marker(path).exists() || (is_missing(path) && !all(path).is_empty())
}

/// Call it before a new database takes the place of one that is gone. It records the loss, and
/// renames the daily backups so that those of the new database do not push them out.
pub fn remember_loss(path: &Path) -> io::Result<()> {
    if !all(path).is_empty() {
        private::create_file(&loss_marker(path))?;
    }
    for backup in daily(path) {
        let free =
            atomic::free_name(|n| backup.with_file_name(format!("kept-{n}-{}", name(&backup))));
        fs::rename(&backup, free)?;
    }
    Ok(())
}

pub fn forget_loss(path: &Path) -> io::Result<()> {
    match fs::remove_file(loss_marker(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

fn loss_marker(path: &Path) -> PathBuf {
    path.with_extension("was-missing")
}

fn daily(path: &Path) -> Vec<PathBuf> {
    let mut backups = all(path);
    backups.retain(|backup| name(backup).starts_with(DAILY));
    backups
}

fn name(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}
