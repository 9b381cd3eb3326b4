//! Speed, as ratios within one run. `cargo bench -- verdicts` or `-- history` runs one part.

mod history;
mod screen;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

fn main() {
    let parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if is_wanted("verdicts") {
        verdicts::run();
    }
    if is_wanted("history") {
        history::run();
    }
}

/// An empty home, in which commands also run.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        // Loading these would slow the run by hand, and etude's children never see them.
        command.env_remove("NODE_EXTRA_CA_CERTS");
        command
    }

    fn etude(&self, args: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_etude"), args);
        command
            .env("ETUDE_HOME", self.0.path())
            .env(
                "ETUDE_CACHE",
                Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"),
            )
            .env("ETUDE_NOW", "2026-06-01T09:00:00Z");
        command
    }
}

/// Wall time in milliseconds, of a command that must end with this status.
fn time(command: &mut Command, status: i32) -> f64 {
    let start = Instant::now();
    let output = command.output().unwrap();
    let took = start.elapsed();
    assert_eq!(
        output.status.code(),
        Some(status),
        "{command:?}: {output:?}"
    );
    took.as_secs_f64() * 1e3
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The most memory that the process itself held, in MiB. Zero where there is no `/proc`.
fn peak_memory(command: &mut Command) -> u64 {
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next());
        peak = kib.and_then(|kib| kib.parse().ok()).unwrap_or(peak);
        std::thread::sleep(Duration::from_micros(200));
    }
    peak / 1024
}

/// The ratio beside its target, marked if it misses.
fn against(ratio: f64, target: f64) -> String {
    format!(
        "{ratio:.2}× (≤ {target}{})",
        if ratio > target { ", MISSED" } else { "" }
    )
}
