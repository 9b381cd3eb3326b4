//! Notices when a file is saved.
//!
//! It polls the file's content. That is cheap for one small file, and unlike the system's
//! notifications it also sees saves by rename, saves over a network and saves within one tick of a
//! coarse clock. On Linux a notification that a write has ended also cuts the wait short.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::ScreenEvent;
use super::notifier::Notifier;
use crate::grade::read_source;
use crate::process::threads;

const POLL_INTERVAL: Duration = Duration::from_millis(60);
/// New content must stay the same for this long, so that a half-written file is not graded.
const SETTLE_TIME: Duration = Duration::from_millis(25);

/// Sends `ScreenEvent::Saved` until it is dropped.
pub struct FileWatcher {
    /// The thread ends when this channel closes.
    _alive: Sender<()>,
}

impl FileWatcher {
    /// `last_content` is what the file is known to hold. Only other content counts as a save.
    pub fn new(
        path: PathBuf,
        mut last_content: String,
        events: Sender<ScreenEvent>,
    ) -> io::Result<Self> {
        let (alive, dropped) = mpsc::channel();
        threads::spawn(move || {
            let wait = |time| dropped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            // Editors empty or remove the file for a moment while they save.
            let read = || read_source(&path).ok().filter(|code| !code.is_empty());
            let notifier = Notifier::new(&path);
            loop {
                let is_whole = notifier.as_ref().is_some_and(|it| it.wait(POLL_INTERVAL));
                if !wait(POLL_INTERVAL * u32::from(notifier.is_none())) {
                    break;
                }
                if let Some(code) = read().filter(|code| *code != last_content)
                    && (is_whole || (wait(SETTLE_TIME) && read().as_ref() == Some(&code)))
                {
                    last_content = code;
                    events.send(ScreenEvent::Saved).ok();
                }
            }
        })?;
        Ok(Self { _alive: alive })
    }
}
