//! Turns SQLite's errors into messages that name the cause and what to do about it.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Error, anyhow};
use rusqlite::ErrorCode;

/// The error for content that etude cannot have written, which means that the database is damaged.
pub fn damage_error(cause: impl Display) -> Error {
    let cause = cause.to_string();
    Error::new(Damage { cause, path: None })
}

pub fn is_damage(error: &Error) -> bool {
    error.is::<Damage>()
}

/// Rewords an error of the database at `path`. Any other error is returned unchanged.
pub fn explain_error(mut error: Error, path: &Path) -> Error {
    if let Some(damage) = error.downcast_mut::<Damage>() {
        damage.path.get_or_insert_with(|| path.to_owned());
        return error;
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
        // SQLite's message ends with the SQL statement that failed, which would not help a learner.
        _ => {
            let cause = cause.to_string();
            explain_error(
                damage_error(cause.split(" in ").next().unwrap_or(&cause)),
                path,
            )
        }
    }
}

pub fn cannot_write(cause: impl Display, path: &Path) -> Error {
    anyhow!(
        "cannot write {} ({cause}); check that it and its folder are writable and that the disk \
         has room, or set ETUDE_HOME to another folder",
        path.display()
    )
}

#[derive(Debug)]
struct Damage {
    cause: String,
    /// Set by `explain`.
    path: Option<PathBuf>,
}

impl Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.as_deref().unwrap_or(Path::new("file"));
        write!(
            out,
            "the database {} is damaged ({}), and was left as it is. `etude restore` recovers \
             every record that it and its backups still hold",
            path.display(),
            self.cause
        )
    }
}

impl std::error::Error for Damage {}
