//! Runs a compiler to its end. A source file can make one loop or swell, so it has limits too.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::capture::{self, Capture};
use super::child::Child;
use super::watchdog::TICK;
use super::{Cancel, Launch, usage};

const MEMORY_LIMIT: u64 = 1536 << 20;
const CHECK_EVERY: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub struct ToolOutput {
    pub succeeded: bool,
    pub broke_a_limit: bool,
    /// Standard output and error together, with a last line about any limit that it broke.
    pub text: String,
}

pub fn run_tool(launch: &Launch, time_limit: Duration, cancel: &Cancel) -> Result<ToolOutput> {
    let (mut output, writer) = Capture::new()?;
    let mut child = Child::spawn(launch, writer.try_clone()?.into(), writer.into(), None)?;
    let mut limits = Limits::new(time_limit, Duration::ZERO);
    let mut broken_limit = String::new();
    while broken_limit.is_empty() && !child.has_exited() {
        cancel.check()?;
        // A closed pipe means that the exit is moments away.
        let pause = if output.inflow.is_closed() {
            TICK / 50
        } else {
            TICK
        };
        capture::wait(&[&output.inflow], None, pause);
        output.drain();
        broken_limit = limits
            .broken(&child)
            .map(|limit| format!("\n{limit}"))
            .unwrap_or_default();
    }
    let status = child.finish()?;
    output.drain();
    Ok(ToolOutput {
        succeeded: status.success(),
        broke_a_limit: !broken_limit.is_empty(),
        text: (output.text() + &broken_limit).trim().to_owned(),
    })
}

/// Watches one run of a compiler.
pub(super) struct Limits {
    time: Duration,
    cpu_before: Duration,
    last_check: Instant,
    asleep: Duration,
}

impl Limits {
    pub fn new(time: Duration, cpu_before: Duration) -> Self {
        Self {
            time,
            cpu_before,
            last_check: Instant::now(),
            asleep: Duration::ZERO,
        }
    }

    /// A sentence about the limit that is broken, if a check is due.
    pub fn broken(&mut self, child: &Child) -> Option<String> {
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
