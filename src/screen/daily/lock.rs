//! A file that says which daily screen is the active one, and when it was last running.
//!
//! The newest screen takes the lock, and an older one stands by, so that two never grade one save.
//! A killed screen cannot pause its attempt, so the next one does, at the time written here. The
//! lock is only advisory: if the file cannot be written, practice goes on.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use uuid::Uuid;

use crate::record::Moment;

const RENEWAL_INTERVAL: Duration = Duration::from_secs(1);

pub struct ScreenLock {
    file: PathBuf,
    owner_id: String,
    /// `None` where the last write failed.
    last_written: Option<Instant>,
}

impl ScreenLock {
    pub fn new(data_folder: &Path) -> Self {
        Self {
            file: data_folder.join("screen"),
            owner_id: Uuid::new_v4().to_string(),
            last_written: None,
        }
    }

    /// Takes the lock from whoever has it, or renews it. Returns when its holder was last running.
    pub fn acquire(&mut self, now: Moment) -> Option<Moment> {
        let last_seen = self.read().map(|(_, at)| at);
        let line = format!("{} {}", self.owner_id, now.to_rfc3339());
        self.last_written = fs::write(&self.file, line).ok().map(|()| Instant::now());
        last_seen
    }

    pub fn needs_renewal(&self) -> bool {
        self.last_written
            .is_none_or(|at| at.elapsed() >= RENEWAL_INTERVAL)
    }

    /// Whether this screen has the lock. It is assumed to where the file cannot be used.
    pub fn is_held(&self) -> bool {
        self.last_written.is_none()
            || self
                .read()
                .is_none_or(|(holder, _)| holder == self.owner_id)
    }

    pub fn release(&self) {
        fs::remove_file(&self.file).ok();
    }

    fn read(&self) -> Option<(String, Moment)> {
        let line = fs::read_to_string(&self.file).ok()?;
        let (owner_id, at) = line.split_once(' ')?;
        Some((owner_id.to_owned(), Moment::parse_from_rfc3339(at).ok()?))
    }
}
