//! What a language hands over to be run.

use std::process::ExitStatus;

use anyhow::Result;

use super::{Fault, Launch};

/// Built code that speaks the harness protocol.
pub trait Program {
    fn launch(&self, mode: Mode) -> Launch;

    /// Finds the runtime's own report in the standard error of a harness that died.
    fn read_crash(&self, _stderr: &str) -> Option<Crash> {
        None
    }

    /// Whether a harness that ran out of time had already crashed, and was only slow to report it.
    fn is_crashing(&self, _stderr: &str) -> bool {
        false
    }

    /// Whether a harness died of a failure in its runtime, which the code cannot have caused.
    fn runtime_failed(&self, _status: ExitStatus, _stderr: &str) -> bool {
        false
    }

    /// Fails if a file that the program needs has been deleted, which would explain any fault.
    fn check_files(&self) -> Result<()> {
        Ok(())
    }

    /// The message for a file that lacks the function or the class.
    fn missing_function(&self) -> &str {
        ""
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Prints are dropped, where possible before they are formatted.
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
    /// The argument that tells a harness its mode.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quiet => "quiet",
            Self::Explain => "explain",
        }
    }
}

impl Program for Launch {
    fn launch(&self, _mode: Mode) -> Launch {
        self.clone()
    }
}
