//! Notices saves.
//!
//! It reads the file again and again. That is cheap for one small file, and unlike the system's
//! notifications it also sees saves by rename, saves over a network and saves within one tick of a
//! coarse clock.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::Event;
use crate::grade::read_source;

const PERIOD: Duration = Duration::from_millis(60);
/// New content must stay this long, so that a file half written is not graded.
const SETTLING: Duration = Duration::from_millis(25);

/// Sends `Event::Saved` until it is dropped.
pub struct Watch {
    _alive: Sender<()>,
}

impl Watch {
    /// `known` is the content that is no news.
    pub fn new(path: PathBuf, mut known: String, events: Sender<Event>) -> Self {
        let (alive, dropped) = mpsc::channel();
        thread::spawn(move || {
            let wait = |time| dropped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            // Editors empty or remove the file for a moment while they save.
            let read = || read_source(&path).ok().filter(|code| !code.is_empty());
            while wait(PERIOD) {
                if let Some(code) = read().filter(|code| *code != known)
                    && wait(SETTLING)
                    && read().as_ref() == Some(&code)
                {
                    known = code;
                    events.send(Event::Saved).ok();
                }
            }
        });
        Self { _alive: alive }
    }
}
