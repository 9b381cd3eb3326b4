//! Which screen is practising, and when it was last alive.
//!
//! The newest `etude` takes the seat and an older one stands by, so that two never grade one save.
//! A killed screen cannot pause its attempt, so the next one does, from the time left here. The
//! file is only advice: if it cannot be written, practice goes on.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use uuid::Uuid;

use crate::record::Moment;

const HEARTBEAT: Duration = Duration::from_secs(1);

pub struct Seat {
    file: PathBuf,
    name: String,
    /// `None` where the last write failed.
    written: Option<Instant>,
}

impl Seat {
    pub fn new(data: &Path) -> Self {
        Self {
            file: data.join("screen"),
            name: Uuid::new_v4().to_string(),
            written: None,
        }
    }

    /// Returns when whoever sat here was last alive.
    pub fn take(&mut self, now: Moment) -> Option<Moment> {
        let last_seen = self.read().map(|(_, at)| at);
        let line = format!("{} {}", self.name, now.to_rfc3339());
        self.written = fs::write(&self.file, line).ok().map(|()| Instant::now());
        last_seen
    }

    /// Whether it is time to take it again.
    pub fn is_due(&self) -> bool {
        self.written.is_none_or(|at| at.elapsed() >= HEARTBEAT)
    }

    pub fn is_mine(&self) -> bool {
        self.written.is_none() || self.read().is_none_or(|(name, _)| name == self.name)
    }

    pub fn leave(&self) {
        fs::remove_file(&self.file).ok();
    }

    fn read(&self) -> Option<(String, Moment)> {
        let line = fs::read_to_string(&self.file).ok()?;
        let (name, at) = line.split_once(' ')?;
        Some((name.to_owned(), Moment::parse_from_rfc3339(at).ok()?))
    }
}
