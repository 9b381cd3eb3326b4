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
    let (mut last_check, mut asleep) = (Instant::now(), Duration::ZERO);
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
        if last_check.elapsed() < CHECK_EVERY {
            continue;
        }
        last_check = Instant::now();
        let used = usage::group(child.pid());
        if !used.is_runnable && !usage::is_runnable(child.pid()) {
            asleep += CHECK_EVERY;
        }
        if used.cpu + asleep > time_limit {
            let seconds = time_limit.as_secs();
            broken_limit = format!("\nThe compiler was stopped after {seconds} s.");
        } else if used.resident > MEMORY_LIMIT {
            let mib = MEMORY_LIMIT >> 20;
            broken_limit = format!("\nThe compiler was stopped at {mib} MiB of memory.");
        }
    }
    let status = child.finish()?;
    output.drain();
    Ok(ToolOutput {
        succeeded: status.success(),
        broke_a_limit: !broken_limit.is_empty(),
        text: (output.text() + &broken_limit).trim().to_owned(),
    })
}
