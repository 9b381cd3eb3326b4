//! What a language hands over to be run.

use anyhow::Result;

use super::{Fault, Launch};

/// Built code that speaks the harness protocol.
pub trait Program {
    fn launch(&self, mode: Mode) -> Result<Launch>;

    /// Finds the runtime's own report in the standard error of a harness that died.
    fn read_crash(&self, _stderr: &str) -> Option<Crash> {
        None
    }

    /// Whether a harness that ran out of time had already crashed, and was only slow to report it.
    fn is_crashing(&self, _stderr: &str) -> bool {
        false
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// As fast as can be: prints are dropped, where possible before they are formatted.
    Quiet,
    /// Prints are kept, and faults are traced to the learner's line.
    Explain,
}

#[derive(Debug)]
pub struct Crash {
    /// The byte at which the report starts. What comes before it is the learner's own output.
    pub starts_at: usize,
    pub fault: Fault,
}

impl Mode {
    /// As a harness is told it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quiet => "quiet",
            Self::Explain => "explain",
        }
    }
}

impl Program for Launch {
    fn launch(&self, _mode: Mode) -> Result<Launch> {
        Ok(self.clone())
    }
}
