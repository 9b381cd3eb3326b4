//! Puts what the compiler and the runtime report in terms of the learner's file.

use super::source::{CompileError, FILE};
use crate::process::{Crash, Fault, FaultKind};

/// The runtime says this at once, and then counts millions of frames before it exits.
pub const OVERFLOW: &str = "runtime: goroutine stack exceeds";

const ERRORS_SHOWN: usize = 10;
const FRAMES_SHOWN: usize = 6;

/// Makes a fault from a trace.
type FaultFromTrace = fn(&str) -> Fault;

/// How the runtime starts a report, and the fault that this means. With none, its own words do.
const REPORTS: [(&str, Option<FaultFromTrace>); 6] = [
    (OVERFLOW, Some(Fault::stack_overflow)),
    ("runtime: out of memory", Some(Fault::out_of_memory)),
    (
        "fatal error: runtime: out of memory",
        Some(Fault::out_of_memory),
    ),
    ("SIGQUIT: quit", Some(Fault::stopped)),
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
        if let Some(error) = CompileError::parse(&line) {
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
    let mut frames: Vec<String> = (report.lines().zip(report.lines().skip(1)))
        .filter_map(|(call, place)| frame(call, place, path, source))
        .collect();
    frames.dedup();
    frames.truncate(FRAMES_SHOWN);
    let (headline, trace) = (report.lines().next()?, frames.concat());
    let fault = match meaning {
        Some(fault) => fault(&trace),
        None => Fault::new(FaultKind::Error, format!("{headline:.1000}\n{trace}")),
    };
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
