//! Runs a compiler to its end. A source file can make one run or grow without end, so it has
//! limits too.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::capture::{self, Capture};
use super::child::Child;
use super::launch::Role;
use super::watchdog::TICK;
use super::{Cancel, Launch, MachineFault, usage};

/// The time that a compiler gets for the learner's code.
pub const COMPILE_LIMIT: Duration = Duration::from_secs(15);
const MEMORY_LIMIT: u64 = 1536 << 20;
const CHECK_EVERY: Duration = Duration::from_millis(200);
/// One error in rustc's JSON can take many KiB, and is of no use unless it is whole.
const OUTPUT_KEPT: usize = 4 << 20;

/// What compilers and linkers say, in lower case, when the fault is not in the code.
const MACHINE_FAULTS: [&str; 21] = [
    "no space left on device",
    "disk quota exceeded",
    "read-only file system",
    "input/output error",
    "file too large",
    "file size limit exceeded",
    "write pch file",
    "too many open files",
    "resource temporarily unavailable",
    "cannot allocate memory",
    "memory exhausted",
    "out of memory",
    "insufficient memory",
    "failed to map segment",
    "failed to create new os thread",
    "cannot execute",
    "unable to execute command",
    "internal compiler error",
    "signal terminated program",
    "terminated with signal",
    "failed due to signal",
];

#[derive(Debug)]
pub struct ToolOutput {
    pub succeeded: bool,
    pub exceeded_a_limit: bool,
    /// Standard output and error together, with a last line about any limit that it exceeded.
    pub text: String,
}

/// `Err` means a fault of the machine, such as a full disk or a signal that killed the tool.
pub fn run_tool(launch: &Launch, time_limit: Duration, cancel: &Cancel) -> Result<ToolOutput> {
    let (mut output, writer) = Capture::new(OUTPUT_KEPT)?;
    let mut child = Child::spawn(
        launch,
        Role::Compiler,
        writer.try_clone()?.into(),
        writer.into(),
        None,
    )?;
    let mut watchdog = CompilerWatchdog::new(time_limit, Duration::ZERO);
    let mut exceeded = String::new();
    while exceeded.is_empty() && !child.has_exited() {
        cancel.check()?;
        // A closed pipe means that the exit is moments away.
        let pause = if output.reader.is_closed() {
            TICK / 50
        } else {
            TICK
        };
        capture::wait(&[&output.reader], None, pause);
        output.drain();
        exceeded = watchdog
            .check(&child)
            .map(|limit| format!("\n{limit}"))
            .unwrap_or_default();
    }
    let status = child.finish()?;
    output.drain();
    let output = ToolOutput {
        succeeded: status.success(),
        exceeded_a_limit: !exceeded.is_empty(),
        text: (output.text() + &exceeded).trim().to_owned(),
    };
    let is_machine_fault = !output.succeeded
        && !output.exceeded_a_limit
        && (status.code().is_none() || output.mentions_any(&MACHINE_FAULTS));
    if is_machine_fault {
        let what = format!("{} failed ({status})", launch.program.display());
        return Err(MachineFault::new(&what, &output.text).into());
    }
    Ok(output)
}

impl ToolOutput {
    /// Whether the tool itself says any of these lower-case phrases. Indented lines, JSON and
    /// string literals are passed over, since they quote the code.
    pub fn mentions_any(&self, phrases: &[&str]) -> bool {
        let lines = self.text.lines();
        let own_lines = lines.filter(|line| !line.starts_with(' ') && !line.starts_with("{\""));
        own_lines
            .flat_map(|line| line.split('"').step_by(2))
            .map(str::to_lowercase)
            .any(|words| phrases.iter().any(|phrase| words.contains(phrase)))
    }
}

/// Watches one run of a compiler.
pub(super) struct CompilerWatchdog {
    time: Duration,
    cpu_before: Duration,
    last_check: Instant,
    asleep: Duration,
}

impl CompilerWatchdog {
    pub fn new(time: Duration, cpu_before: Duration) -> Self {
        Self {
            time,
            cpu_before,
            last_check: Instant::now(),
            asleep: Duration::ZERO,
        }
    }

    /// A sentence about the limit that is exceeded, if a check is due.
    pub fn check(&mut self, child: &Child) -> Option<String> {
        if self.last_check.elapsed() < CHECK_EVERY {
            return None;
        }
        self.last_check = Instant::now();
        let used = usage::group(child.pid());
        if !used.is_runnable && !usage::is_runnable(child.pid()) {
            self.asleep += CHECK_EVERY;
        }
        if used.cpu + self.asleep > self.cpu_before + self.time {
            let seconds = self.time.as_secs();
            return Some(format!("The compiler was stopped after {seconds} s."));
        }
        let mib = MEMORY_LIMIT >> 20;
        (used.resident > MEMORY_LIMIT)
            .then(|| format!("The compiler was stopped at {mib} MiB of memory."))
    }
}
