//! Go. The compiler and the linker are run directly, on a standard library that is built once, so
//! there is no module to resolve, nothing to download and no build cache that grows.

mod adapt;
mod glue;
mod library;
mod packages;
mod source;
mod stub;
mod toolchain;
mod trace;

use std::fs::File;
use std::process::ExitStatus;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail};

use self::glue::Glue;
use self::source::{FILE, Solution};
use self::toolchain::Toolchain;
use super::{About, Build, Debugger, Job, Language, TimeLimits, debugger};
use crate::drill::{Notation, Signature};
use crate::process::{Crash, Launch, Mode, Program, ToolOutput};

/// One thread, so that idle collectors are not charged to the learner. Garbage is collected before
/// the memory limit, and the stack that the harness reserves is kept.
const RUNTIME_SETTINGS: [(&str, &str); 4] = [
    ("GOMAXPROCS", "1"),
    ("GOGC", "400"),
    ("GOMEMLIMIT", "510MiB"),
    ("GODEBUG", "gcshrinkstackoff=1"),
];

pub struct Go;

struct Executable {
    launch: Launch,
    path: String,
    source: String,
}

impl Language for Go {
    fn about(&self) -> &'static About {
        &About {
            name: "go",
            title: "Go",
            extensions: &["go"],
            comment: "//",
            programs: &["go"],
            install: "install Go 1.21 or newer from https://go.dev/dl, or with `brew install go`",
            time_limits: TimeLimits::NATIVE,
            can_trace: false,
            moves_nodes: false,
            has_linter: false,
            task_file: None,
            notation: const { Notation::with_chars("nil") },
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldGo
    }

    fn library(&self) -> &'static super::Library {
        &library::LIBRARY
    }

    fn new_features(&self) -> &'static [super::Feature] {
        library::NEW_FEATURES
    }

    fn packages(&self) -> Option<&'static super::Packages> {
        Some(&packages::MODULES)
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let mut toolchain = Toolchain::find(job)?;
        let mut solution = Solution::new(job.source, job.signature);
        let glue = Glue::new(job.signature, job.source);
        let path = job.path.display().to_string();
        let missing = job.missing_function.to_owned();
        let output = compile(job, &mut toolchain, &mut solution, &glue)?;
        if !output.succeeded {
            let errors = output.text;
            return Ok(Build::Rejected(if errors.contains(FILE) {
                trace::compile_errors(&errors, &path, job.source)
            } else if errors.contains(glue::FILE) {
                missing
            } else if output.exceeded_a_limit {
                errors
            } else {
                bail!("the Go compiler failed; free some space, or run `etude doctor`\n{errors}")
            }));
        }
        if !glue.is_complete() {
            return Ok(Build::Rejected(missing));
        }
        let program = match toolchain.link()? {
            Ok(program) => program,
            Err(message) => return Ok(Build::Rejected(message)),
        };
        let mut launch = Launch::new(program, job.dir)
            .env("ETUDE_PATH", &path)
            .env("ETUDE_SOURCE", job.write("source.txt", job.source)?)
            .heap_full_at_mib(400);
        for (name, value) in RUNTIME_SETTINGS {
            launch = launch.env(name, value);
        }
        Ok(Build::Ready(Box::new(Executable {
            launch,
            path,
            source: job.source.to_owned(),
        })))
    }

    fn debugger(&self, job: &Job, harness: &Launch) -> Result<Debugger> {
        let delve = which::which("dlv").ok().context(
            "there is no debugger for Go; install Delve with \
             `go install github.com/go-delve/delve/cmd/dlv@latest`, and put it on PATH",
        )?;
        // The file that was compiled has more lines than the learner's. Delve would warn of a
        // source that is newer than the program.
        File::open(job.write("solution.go", job.source)?)?.set_modified(UNIX_EPOCH)?;
        let breaks = debugger::entry_lines(job).into_iter();
        let breaks = String::from_iter(breaks.map(|line| format!("break {FILE}:{line}\n")));
        let commands = format!("{breaks}config substitute-path /etude .\ncontinue\n");
        let launch = harness
            .with_program(delve)
            .args(["exec", "--check-go-version=false", "--init"])
            .arg(job.write("delve.txt", &commands)?)
            .args(harness.words());
        Ok(Debugger {
            launch,
            help: "Delve: `n` runs a line, `s` steps into a call, `p NAME` prints, `locals` prints \
                   all, `c` goes on and `q` leaves.",
        })
    }
}

impl Program for Executable {
    fn launch(&self, mode: Mode) -> Launch {
        let launch = self.launch.clone().env("ETUDE_MODE", mode.name());
        match mode {
            // Every thread then reports, whichever of them the interrupt reaches.
            Mode::Explain | Mode::Confirm => launch.env("GOTRACEBACK", "crash"),
            _ => launch,
        }
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        trace::crash(stderr, &self.path, &self.source)
    }

    fn is_crashing(&self, stderr: &str) -> bool {
        stderr.contains(trace::OVERFLOW)
    }

    fn runtime_failed(&self, _status: ExitStatus, stderr: &str) -> bool {
        stderr.contains("runtime: failed to create new OS thread")
    }
}

/// Only the compiler knows whether `heap` is a variable or a package that was never imported, so
/// the file is compiled again for as long as its errors can be repaired.
fn compile(
    job: &Job,
    toolchain: &mut Toolchain,
    solution: &mut Solution,
    glue: &Glue,
) -> Result<ToolOutput> {
    job.write(glue::FILE, &glue.text())?;
    loop {
        job.write("solution.go", &solution.text())?;
        let output = toolchain.compile(&["solution.go", glue::FILE])?;
        let is_final = output.succeeded || output.exceeded_a_limit;
        if is_final
            || !(toolchain.add_wanted_packages(&output.text)? || solution.repair(&output.text))
        {
            return Ok(output);
        }
    }
}
