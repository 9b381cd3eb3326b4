//! What a language hands over to be run.

use std::process::ExitStatus;

use anyhow::Result;

use super::{Fault, Launch, Slip};

/// A debugger passes no pipes on, so a harness under one reads this file in its folder.
pub const DEBUG_CASE_FILE: &str = "case.json";

/// Built code that speaks the harness protocol.
pub trait Program: Send {
    fn launch(&self, mode: Mode) -> Launch;

    /// The file in its folder that holds all of the learner's code, if the harness is the same for any
    /// code. It then has `Mode::Waiting`.
    fn task_file(&self) -> Option<&'static str> {
        None
    }

    /// Whether it can look for slips in this mode.
    fn finds_slips(&self, _mode: Mode) -> bool {
        false
    }

    /// The slips that were found while it was built.
    fn slips(&self) -> &[Slip] {
        &[]
    }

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
    /// The same, but it first waits for a line with the path of its task file.
    Waiting,
    /// Prints are kept, and faults are traced to the learner's line.
    Explain,
    /// The same, for a case that is known to end, so the harness need not be able to say where it is.
    Confirm,
    /// The case is in `DEBUG_CASE_FILE`, replies are dropped, and prints go to the terminal.
    Debug,
    /// The answer is the steps that the code takes.
    Trace,
    /// The answer is the slips in the code.
    Slips,
    /// The same for a case on which the code never ends.
    SlipsOfEndless,
    /// The cost of a case also has its memory and its new nodes.
    Measure,
    /// The answer is the text that a round trip's first function returns, in any form that keeps it whole.
    Encode,
    /// The only argument is such a text, and the answer is what the second function makes of it.
    Decode,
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
            Self::Waiting => "waiting",
            Self::Explain | Self::Confirm => "explain",
            Self::Debug => "debug",
            Self::Trace => "trace",
            Self::Slips => "slips",
            Self::SlipsOfEndless => "slips-of-endless",
            Self::Measure => "measure",
            Self::Encode => "encode",
            Self::Decode => "decode",
        }
    }
}

impl Program for Launch {
    fn launch(&self, _mode: Mode) -> Launch {
        self.clone()
    }
}
