//! Rust. The file becomes a module, so its own `main` and inner attributes do no harm.

mod adapt;
mod compile;
mod diagnostics;
mod given;
mod glue;
mod library;
mod packages;
pub mod runtime;
mod stub;

use std::time::Duration;

use anyhow::Result;

use super::crash::CrashMarker;
use super::locate::Locator;
use super::{About, Build, Debugger, Job, Language, TimeLimits, debugger, scan};
use crate::drill::{Function, Notation, Signature};
use crate::process::{Crash, Fault, Launch, Mode, Program};

/// Without glibc, the time to free a long argument is the solution's, and must pass for noise.
const TIME_LIMITS: TimeLimits = match cfg!(target_env = "gnu") {
    true => TimeLimits::NATIVE,
    false => TimeLimits {
        noise: Duration::from_millis(1),
        ..TimeLimits::NATIVE
    },
};

pub struct Rust;

struct Executable {
    launch: Launch,
    locator: Locator,
}

impl Language for Rust {
    fn about(&self) -> &'static About {
        &About {
            name: "rust",
            title: "Rust",
            extensions: &["rs"],
            comment: "//",
            programs: &["rustc"],
            install: "install Rust from https://rustup.rs",
            time_limits: TIME_LIMITS,
            can_trace: false,
            moves_nodes: true,
            has_linter: false,
            task_file: None,
            notation: const { Notation::with_chars("None") },
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldRust
    }

    fn library(&self) -> &'static super::Library {
        &library::LIBRARY
    }

    fn new_features(&self) -> &'static [super::Feature] {
        library::NEW_FEATURES
    }

    fn packages(&self) -> Option<&'static super::Packages> {
        Some(&packages::CRATES)
    }

    fn excuse(&self, _source: &str, report: &str) -> Option<&'static str> {
        let remark =
            "It passes because LeetCode lets integers wrap round. With overflow checks, it";
        (report.contains("attempt to ") && report.contains(" with overflow")).then_some(remark)
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn project_files(&self, file_name: &str) -> Vec<(&'static str, String)> {
        vec![("Cargo.toml", stub::cargo_manifest(file_name))]
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let tokens = scan::tokens(job.source);
        let callee = |function: &Function| callee(job.signature, function, &tokens);
        let ready = |program| {
            let launch = Launch::new(program, job.dir)
                .arg(job.path)
                .stack_mib(runtime::STACK_MIB);
            let locator = Locator::new(job, "main", "/solution.rs", None);
            Build::Ready(Box::new(Executable { launch, locator }))
        };
        // These fail on a tree that has another owner.
        let needs_sole_owner = ["try_unwrap", "into_inner", "get_mut"].iter().any(|name| {
            scan::find(&tokens, &["Rc", ":", ":", name])
                .next()
                .is_some()
        });
        let glue = glue::glue(job.signature, &callee, !needs_sole_owner);
        let compiled = compile::compile(job, &glue)?;
        Ok(compiled.map_or_else(Build::Rejected, ready))
    }

    fn debugger(&self, job: &Job, harness: &Launch) -> Result<Debugger> {
        job.write("solution.rs", job.source)?;
        debugger::gdb_or_lldb(job, harness, "solution.rs", "rust-")
    }
}

impl Program for Executable {
    fn launch(&self, mode: Mode) -> Launch {
        self.launch.clone().arg(mode.name())
    }

    /// `std` itself reports an overflow and a failed allocation, and then aborts.
    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let marker = CrashMarker::find(stderr);
        let offsets = marker.as_ref().map_or("", |marker| marker.offsets);
        let trace = self.locator.trace(offsets);
        let overflow = stderr
            .rfind("\nthread '")
            .filter(|_| stderr.contains("overflowed its stack"));
        let (starts_at, fault) = if let Some(at) = overflow {
            (at, Fault::stack_overflow(&trace))
        } else if let Some(at) = stderr.rfind("memory allocation of ") {
            (at, Fault::out_of_memory(&trace))
        } else {
            marker.map(|marker| (marker.at, marker.fault(&trace)))?
        };
        Some(Crash { starts_at, fault })
    }
}

/// The name in whichever case the file has it, after `Solution::` unless it is a free function.
fn callee(signature: &Signature, function: &Function, tokens: &[scan::Token]) -> String {
    let depths = |name: &str| {
        scan::find(tokens, &["fn", name])
            .map(|token| token.depth)
            .collect::<Vec<_>>()
    };
    let snake = glue::snake_name(&function.name);
    let is_camel = depths(&snake).is_empty() && !depths(&function.name).is_empty();
    let name = if is_camel {
        function.name.clone()
    } else {
        snake
    };
    let in_solution =
        scan::find(tokens, &["impl", "Solution"]).next().is_some() && depths(&name).contains(&1);
    let receivers: [&[&str]; 3] = [&["self"], &["&", "self"], &["&", "mut", "self"]];
    let takes_self = receivers.iter().any(|receiver| {
        let head = [&["fn", &name, "("], *receiver].concat();
        scan::find(tokens, &head).next().is_some()
    });
    match signature {
        Signature::Function(_) if in_solution => glue::in_solution(&name, takes_self),
        _ => name,
    }
}
