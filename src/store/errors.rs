//! Turns what SQLite reports into a cause and a cure.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::{Error, anyhow};
use rusqlite::ErrorCode;

use super::backup;
use crate::atomic;

/// Marks content that etude cannot have written.
pub fn damaged(cause: impl Display) -> Error {
    Error::new(Damage(cause.to_string()))
}

/// Errors that are not the database's pass through.
pub fn explain(error: Error, path: &Path) -> Error {
    if let Some(damage) = error.downcast_ref::<Damage>() {
        return how_to_restore(damage, path);
    }
    let Some(cause) = error
        .chain()
        .find_map(|cause| cause.downcast_ref::<rusqlite::Error>())
    else {
        return error;
    };
    let file = path.display();
    match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            anyhow!(
                "another program keeps {file} locked; let it finish or close it, then try again"
            )
        }
        Some(ErrorCode::DiskFull) => {
            anyhow!("the disk that holds {file} is full; free some space and try again")
        }
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            cannot_write(cause, path)
        }
        Some(ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory) => anyhow!(
            "cannot use {file} ({cause}); check that the disk works and has room, then try again"
        ),
        _ => how_to_restore(cause, path),
    }
}

pub fn cannot_write(cause: impl Display, path: &Path) -> Error {
    anyhow!(
        "cannot write {} ({cause}); check that it and its folder are writable and that the disk \
         has room, or set ETUDE_HOME to another folder",
        path.display()
    )
}

pub fn missing(path: &Path, backup: &Path) -> String {
    let (file, line) = (path.display(), restoring(path, backup));
    format!("the database {file} was missing. To go back to the newest backup:\n  {line}")
}

fn how_to_restore(cause: impl Display, path: &Path) -> Error {
    let cure = match backup::newest(path) {
        Some(backup) => format!(
            "To go back to the newest backup:\n  {}",
            restoring(path, &backup)
        ),
        None => format!(
            "There is no backup. To start afresh:\n  {}",
            moving_aside(path)
        ),
    };
    anyhow!(
        "the database {} is damaged ({cause}), and was left as it is. {cure}\nThen `etude sync` or \
         `etude import` brings back what a sync folder or an export holds.",
        path.display()
    )
}

/// The command line that puts the backup in place, and overwrites nothing.
fn restoring(path: &Path, backup: &Path) -> String {
    let copying = format!("cp {} {}", quoted(backup), quoted(path));
    match path.exists() {
        true => format!("{} && {copying}", moving_aside(path)),
        false => copying,
    }
}

fn moving_aside(path: &Path) -> String {
    let aside = atomic::free_name(|n| path.with_extension(format!("damaged-{n}.db")));
    format!("mv {} {}", quoted(path), quoted(&aside))
}

fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy();
    shlex::try_quote(&path).map_or(path.to_string(), Into::into)
}

#[derive(Debug)]
struct Damage(String);

impl Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Damage {}
