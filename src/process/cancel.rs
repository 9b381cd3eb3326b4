//! Stops grading early. Cancelling is reported as an error, so that processes and temp files
//! are cleaned up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

#[derive(Debug, Clone, Default)]
pub struct Cancel {
    own: Arc<AtomicBool>,
    parent: Option<Arc<Cancel>>,
}

pub struct CancelOnDrop<'a>(&'a Cancel);

impl Cancel {
    /// Cancelled by Ctrl-C, a closed terminal or `kill`, which then no longer end etude outright.
    pub fn on_signals() -> Result<Self> {
        let cancel = Self::default();
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            signal_hook::flag::register(signal, Arc::clone(&cancel.own))?;
        }
        Ok(cancel)
    }

    /// It is cancelled with this one, and can also be cancelled alone.
    pub fn child(&self) -> Self {
        Self {
            own: Arc::default(),
            parent: Some(Arc::new(self.clone())),
        }
    }

    pub fn on_drop(&self) -> CancelOnDrop<'_> {
        CancelOnDrop(self)
    }

    pub fn cancel(&self) {
        self.own.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        ensure!(
            !self.own.load(Ordering::Relaxed),
            "interrupted before a verdict; run the command again"
        );
        self.parent.as_ref().map_or(Ok(()), |parent| parent.check())
    }
}

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
