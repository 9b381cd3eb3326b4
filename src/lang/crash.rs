//! Reads the line that a C, C++ or Rust harness writes to standard error as it dies.

use crate::process::{Fault, FaultKind};

const PREFIX: &str = "\netude-crash ";

/// The line `etude-crash CAUSE OFFSET...`, with the offset of each stack frame in the binary.
pub struct CrashMarker<'a> {
    /// The byte of standard error at which the line starts.
    pub at: usize,
    pub cause: &'a str,
    pub offsets: &'a str,
}

impl<'a> CrashMarker<'a> {
    pub fn find(stderr: &'a str) -> Option<Self> {
        let at = stderr.rfind(PREFIX)?;
        let line = stderr[at + PREFIX.len()..].lines().next()?;
        let (cause, offsets) = line.split_once(' ').unwrap_or((line, ""));
        Some(Self { at, cause, offsets })
    }

    /// The cause in a sentence, followed by the `trace` of where it happened.
    pub fn fault(&self, trace: &str) -> Fault {
        let sentence = match self.cause {
            "stopped" if trace.contains("\n  at ") => return Fault::stopped(trace),
            "stopped" => return Fault::stopped(""),
            "stack" => return Fault::stack_overflow_or_large_array(trace),
            "memory" => return Fault::out_of_memory(trace),
            "exit" => return Fault::exit(trace),
            "division" => return Fault::arithmetic(trace),
            "null" => "Segmentation fault: it used a null pointer.",
            "pointer" => "Segmentation fault: a bad pointer or index.",
            "trap" => "It ran into undefined behaviour, such as a bad index or a missing return.",
            _ => "The program aborted.",
        };
        Fault::new(FaultKind::Error, format!("{sentence}{trace}"))
    }
}
