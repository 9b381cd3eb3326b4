//! Go. The compiler and the linker are run directly, on a standard library that is built once, so
//! there is no module to resolve, nothing to download and no build cache that grows.

mod glue;
mod source;
mod stub;
mod toolchain;
mod trace;

use anyhow::{Result, bail};

use self::glue::Glue;
use self::source::{FILE, Solution};
use self::toolchain::Toolchain;
use super::files::write;
use super::{About, Build, Job, Language, TimeLimits, missing};
use crate::drill::Signature;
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
        }
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let mut toolchain = Toolchain::find(job)?;
        let mut solution = Solution::new(job.source);
        let glue = Glue::new(job.signature, job.source);
        let (path, missing) = (job.path.display().to_string(), missing(self, job.signature));
        let output = compile(job, &mut toolchain, &mut solution, &glue)?;
        if !output.succeeded {
            let errors = output.text;
            return Ok(Build::Rejected(if errors.contains(FILE) {
                trace::compile_errors(&errors, &path, job.source)
            } else if errors.contains(glue::FILE) {
                missing
            } else if output.broke_a_limit {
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
        let shown = job.dir.join("source.txt");
        write(&shown, job.source)?;
        let mut launch = Launch::new(program, job.dir)
            .env("ETUDE_PATH", &path)
            .env("ETUDE_SOURCE", shown)
            .env("ETUDE_MISSING", missing)
            .full_at_mib(400);
        for (name, value) in RUNTIME_SETTINGS {
            launch = launch.env(name, value);
        }
        Ok(Build::Ready(Box::new(Executable {
            launch,
            path,
            source: job.source.to_owned(),
        })))
    }
}

impl Program for Executable {
    fn launch(&self, mode: Mode) -> Result<Launch> {
        let launch = self.launch.clone();
        Ok(match mode {
            Mode::Quiet => launch.env("ETUDE_PRINTS", "drop"),
            // Every thread then reports, whichever of them the interrupt reaches.
            Mode::Explain => launch.env("GOTRACEBACK", "crash"),
        })
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        trace::crash(stderr, &self.path, &self.source)
    }

    fn is_crashing(&self, stderr: &str) -> bool {
        stderr.contains(trace::OVERFLOW)
    }
}

/// Only the compiler knows whether `heap` is a variable or a package that was never imported, so
/// its complaints are mended for as long as they can be.
fn compile(
    job: &Job,
    toolchain: &mut Toolchain,
    solution: &mut Solution,
    glue: &Glue,
) -> Result<ToolOutput> {
    write(&job.dir.join(glue::FILE), &glue.text())?;
    loop {
        write(&job.dir.join("solution.go"), &solution.text())?;
        let output = toolchain.compile(&["solution.go", glue::FILE])?;
        let is_final = output.succeeded || output.broke_a_limit;
        if is_final
            || !(toolchain.add_wanted_packages(&output.text)? || solution.mend(&output.text))
        {
            return Ok(output);
        }
    }
}
