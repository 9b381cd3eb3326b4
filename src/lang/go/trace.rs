//! Puts what the compiler and the runtime report in terms of the learner's file.

use super::source::{Complaint, FILE};
use crate::lang::crash::{OUT_OF_MEMORY, STACK_OVERFLOW, STOPPED};
use crate::process::{Crash, Fault, FaultKind};

/// The runtime says this at once, and then counts millions of frames before it exits.
pub const OVERFLOW: &str = "runtime: goroutine stack exceeds";

const ERRORS_SHOWN: usize = 10;
const FRAMES_SHOWN: usize = 6;

/// How the runtime starts a report, and what that means where its own words will not do.
const REPORTS: [(&str, Option<&str>); 6] = [
    (OVERFLOW, Some(STACK_OVERFLOW)),
    ("runtime: out of memory", Some(OUT_OF_MEMORY)),
    ("fatal error: runtime: out of memory", Some(OUT_OF_MEMORY)),
    ("SIGQUIT: quit", Some(STOPPED)),
    ("fatal error: ", None),
    ("panic: ", None),
];

pub fn compile_errors(errors: &str, path: &str, source: &str) -> String {
    let mut shown = String::new();
    let (mut count, mut is_learners) = (0, false);
    for line in errors.lines() {
        // An indented line goes on from the one before it.
        if !line.starts_with('\t') {
            is_learners = line.starts_with(FILE);
            count += usize::from(is_learners);
        }
        if !is_learners || count > ERRORS_SHOWN {
            continue;
        }
        let line = match line.split_once("could not import ") {
            Some((place, rest)) => {
                let package = rest.split(' ').next().unwrap_or_default();
                format!("{place}{package} is not in Go's standard library")
            }
            None => line.replace("\"etude/fmt\"", "fmt"),
        };
        shown += &format!("{:.400}\n", line).replace(FILE, path);
        if let Some(error) = Complaint::parse(&line) {
            shown += &code_at(source, error.line);
        }
    }
    shown.trim_end().to_owned()
}

pub fn crash(stderr: &str, path: &str, source: &str) -> Option<Crash> {
    let found = REPORTS.iter();
    let found = found.filter_map(|(start, meaning)| Some((stderr.find(start)?, *meaning)));
    let (starts_at, meaning) = found.min_by_key(|(starts_at, _)| *starts_at)?;
    let report = &stderr[starts_at..];
    let what = meaning.or(report.lines().next())?;
    let kind = match what {
        OUT_OF_MEMORY => FaultKind::MemoryLimit,
        _ => FaultKind::Error,
    };
    let mut frames: Vec<String> = (report.lines().zip(report.lines().skip(1)))
        .filter_map(|(call, place)| frame(call, place, path, source))
        .collect();
    frames.dedup();
    frames.truncate(FRAMES_SHOWN);
    let message = match frames.is_empty() && report.starts_with("SIGQUIT") {
        true => String::new(),
        false => format!("{what:.1000}\n{}", frames.concat()),
    };
    let fault = Fault::new(kind, message.trim_end());
    Some(Crash { starts_at, fault })
}

/// From `main.solve(0x1)` and the line after it, which holds the file and the line number.
fn frame(call: &str, place: &str, path: &str, source: &str) -> Option<String> {
    let name = call.strip_prefix("main.")?.rsplit_once('(')?.0;
    // A loop that does nothing is optimised to a jump that has no line.
    if place.starts_with("\t?:0") {
        return Some(format!("  {path}, in {name}\n"));
    }
    let place = place.trim_start().strip_prefix(FILE)?.strip_prefix(':')?;
    let number: usize = place.split(' ').next()?.parse().ok()?;
    let code = code_at(source, number);
    Some(format!("  {path}:{number}, in {name}\n{code}"))
}

fn code_at(source: &str, number: usize) -> String {
    let line = source.lines().nth(number.saturating_sub(1)).map(str::trim);
    let line = line.filter(|code| !code.is_empty());
    line.map_or(String::new(), |code| format!("    {code:.200}\n"))
}
