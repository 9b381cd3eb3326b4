//! Starts a built solution, and turns what it says as it dies into the learner's own lines.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::build::GLUE;
use super::kit::{Kit, LIBRARY};
use crate::lang::Job;
use crate::lang::crash::{LastWords, OUT_OF_MEMORY};
use crate::lang::locate::Locator;
use crate::process::{Crash, Fault, FaultKind, Launch, Mode, Program};

/// The sanitizers only detect, and then abort, so that the host traces every fault alike.
const SANITIZER_OPTIONS: &str = "abort_on_error=1:symbolize=0:print_summary=0:print_legend=0:\
    handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:color=never";
/// As on LeetCode, neither a leak nor `free` in place of `delete` is a fault.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:detect_stack_use_after_return=0:verify_asan_link_order=0:\
    check_printf=0:malloc_context_size=0:quarantine_size_mb=8:max_allocation_size_mb=4096";

pub struct Library {
    host: PathBuf,
    dir: PathBuf,
    locator: Locator,
}

pub fn host_launch(host: &Path, dir: &Path) -> Launch {
    Launch::new(host, dir)
        .env(
            "ASAN_OPTIONS",
            format!("{SANITIZER_OPTIONS}:{ADDRESS_OPTIONS}"),
        )
        .env("UBSAN_OPTIONS", SANITIZER_OPTIONS)
        // Without it, macOS prints a warning whenever the address sanitizer starts.
        .env("MallocNanoZone", "0")
        // The address sanitizer makes frames several times larger.
        .stack_mib(128)
}

impl Library {
    pub fn new(kit: &Kit, job: &Job, file: &str) -> Result<Self> {
        // The cache may be removed at any time, and the host is started again after each crash.
        let host = job.dir.join("host");
        fs::hard_link(kit.host(), &host)
            .or_else(|_| fs::copy(kit.host(), &host).map(drop))
            .context(
                "cannot copy the harness from the cache; check for free space, and try again",
            )?;
        Ok(Self {
            host,
            dir: job.dir.to_owned(),
            locator: Locator::new(job, LIBRARY, file, Some(GLUE)),
        })
    }
}

impl Program for Library {
    fn launch(&self, mode: Mode) -> Result<Launch> {
        let library = format!("./{LIBRARY}");
        Ok(host_launch(&self.host, &self.dir).args([&library, mode.name()]))
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let last = LastWords::find(stderr)?;
        let place = self.locator.place(last.offsets);
        let report = matches!(last.cause, "abort" | "memory").then(|| report(&stderr[..last.at]));
        let (starts_at, gist) = report.flatten().unzip();
        let fault = match gist {
            _ if last.cause == "memory" || gist.as_deref() == Some(OUT_OF_MEMORY) => {
                Fault::new(FaultKind::MemoryLimit, format!("{OUT_OF_MEMORY}{place}"))
            }
            Some(gist) => Fault::new(FaultKind::Error, gist + &place),
            None => Fault::new(FaultKind::Error, last.explain(&place)),
        };
        let starts_at = starts_at.unwrap_or(last.at);
        Some(Crash { starts_at, fault })
    }
}

/// Where the report of a sanitizer or a library starts, and its gist.
fn report(stderr: &str) -> Option<(usize, String)> {
    let line_with = |sign: &str| {
        let at = stderr.rfind(sign)?;
        let start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
        Some((start, stderr[at + sign.len()..].lines().next()?))
    };
    if let Some((start, error)) = line_with("ERROR: AddressSanitizer: ") {
        let rule = stderr[..start].trim_end_matches('\n').trim_end_matches('=');
        return Some((rule.len(), bad_access(error, &stderr[start..])));
    }
    if let Some((start, error)) = line_with(": runtime error: ") {
        return Some((start, format!("Undefined behaviour: {error}.")));
    }
    if let Some((start, error)) = line_with("\nUncaught exception ") {
        let end_of_prints = start + stderr[start..].find('\n')?;
        return Some((end_of_prints, format!("Uncaught exception {error}")));
    }
    let (start, condition) = line_with("ssertion ")?;
    let meanings = [
        ("this->size()", "An index is out of range: "),
        ("<= size()", "An index is out of range: "),
        ("empty()", "It took an item from an empty container: "),
    ];
    let meaning = meanings.iter().find(|(sign, _)| condition.contains(sign));
    let is_own = stderr[start..].contains("etude_solution");
    Some(match meaning.filter(|_| !is_own) {
        Some((_, meaning)) => (start, format!("{meaning}assertion {condition}")),
        None => (start, format!("Assertion {condition}")),
    })
}

fn bad_access(error: &str, report: &str) -> String {
    let meanings = [
        ("use-after-free", "used memory after it was freed"),
        ("use-after", "used a local variable after its end"),
        ("buffer-", "went outside an array"),
        ("double-free", "freed memory twice"),
        ("attempting free", "freed memory that was not allocated"),
        ("param-overlap", "copied between ranges that overlap"),
        ("negative-size", "gave a negative size"),
    ];
    if ["allocation size", "out of memory", "calloc parameters"]
        .iter()
        .any(|sign| error.contains(sign))
    {
        return OUT_OF_MEMORY.to_owned();
    }
    let name = error.split([':', '(']).next().unwrap_or_default();
    let name = name.split(" on ").next().unwrap_or_default().trim();
    let meaning = meanings.iter().find(|(sign, _)| name.contains(sign));
    let meaning = meaning.map_or("used a bad pointer", |(_, meaning)| meaning);
    let action = if report.contains("\nWRITE of size") {
        ", on a write"
    } else if report.contains("\nREAD of size") {
        ", on a read"
    } else {
        ""
    };
    format!("It {meaning} ({name}{action}).")
}
