//! Turns what the host, a sanitizer or the standard library prints at a crash into a fault.

use crate::lang::crash::CrashMarker;
use crate::lang::locate::Locator;
use crate::process::{Crash, Fault, FaultKind};

/// What the address sanitizer says of an allocation that is too large.
const FAILED_ALLOCATIONS: [&str; 3] = ["allocation size", "out of memory", "calloc parameters"];

enum Cause {
    OutOfMemory,
    Described(String),
}

pub fn read_crash(stderr: &str, locator: &Locator) -> Option<Crash> {
    let marker = CrashMarker::find(stderr)?;
    let trace = locator.trace(marker.offsets);
    let has_report = matches!(marker.cause, "abort" | "memory");
    let report = has_report.then(|| find_report(&stderr[..marker.at]));
    let (starts_at, cause) = report.flatten().unzip();
    let fault = match cause.filter(|_| marker.cause == "abort") {
        Some(Cause::OutOfMemory) => Fault::out_of_memory(&trace),
        Some(Cause::Described(sentence)) => Fault::new(FaultKind::Error, sentence + &trace),
        None => marker.fault(&trace),
    };
    let starts_at = starts_at.unwrap_or(marker.at);
    Some(Crash { starts_at, fault })
}

/// Where the report of a sanitizer or a library starts, and what it says.
fn find_report(stderr: &str) -> Option<(usize, Cause)> {
    let described = |start: usize, sentence: String| Some((start, Cause::Described(sentence)));
    let line_with = |sign: &str| {
        let at = stderr.rfind(sign)?;
        let start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
        Some((start, stderr[at + sign.len()..].lines().next()?))
    };
    if let Some((start, error)) = line_with("ERROR: AddressSanitizer: ") {
        // A line of equals signs stands above the report.
        let prints = stderr[..start].trim_end_matches('\n').trim_end_matches('=');
        if FAILED_ALLOCATIONS.iter().any(|sign| error.contains(sign)) {
            return Some((prints.len(), Cause::OutOfMemory));
        }
        return described(prints.len(), bad_access(error, &stderr[start..]));
    }
    if let Some((start, error)) = line_with(": runtime error: ") {
        return described(start, format!("Undefined behaviour: {error}."));
    }
    if let Some((start, error)) = line_with("\nUncaught exception ") {
        let end_of_prints = start + stderr[start..].find('\n')?;
        return described(end_of_prints, format!("Uncaught exception {error}"));
    }
    // The first letter is a capital in some libraries and not in others.
    let (start, condition) = line_with("ssertion ")?;
    let meanings = [
        ("this->size()", "An index is out of range: "),
        ("<= size()", "An index is out of range: "),
        ("empty()", "It took an item from an empty container: "),
    ];
    let meaning = meanings.iter().find(|(sign, _)| condition.contains(sign));
    let is_own = stderr[start..].contains("etude_solution");
    match meaning.filter(|_| !is_own) {
        Some((_, meaning)) => described(start, format!("{meaning}assertion {condition}")),
        None => described(start, format!("Assertion {condition}")),
    }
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
