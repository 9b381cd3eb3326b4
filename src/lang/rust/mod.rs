//! Rust. The file becomes a module, so its own `main` and inner attributes do no harm.

mod glue;
pub mod runtime;
mod stub;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::toolbox::Tool;
use super::{About, Build, Job, Language, Pace, missing, scan};
use crate::drill::{Function, Signature};
use crate::process::{Crash, Fault, FaultKind, Launch, Mode, Program};

const RUNTIME: [(&str, &str); 3] = [
    ("mod.rs", include_str!("runtime/mod.rs")),
    ("nodes.rs", include_str!("runtime/nodes.rs")),
    ("values.rs", include_str!("runtime/values.rs")),
];

const ROOT: &str = include_str!("root.rs.in");

/// Globs give way to whatever the file declares or imports itself.
const IMPORTS: &str = "use crate::*; use std::{cell::*, cmp::*, collections::*, rc::*};";

pub struct Rust;

struct Executable(Launch);

impl Language for Rust {
    fn about(&self) -> &'static About {
        &About {
            name: "rust",
            title: "Rust",
            extensions: &["rs"],
            comment: "//",
            programs: &["rustc"],
            install: "install Rust from https://rustup.rs",
            pace: Pace::NATIVE,
        }
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn project_files(&self, file_name: &str) -> Vec<(&'static str, String)> {
        vec![("Cargo.toml", stub::cargo_manifest(file_name))]
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let rustc = job
            .tools
            .real_tool(self.about(), &["--print", "sysroot"], "/bin/rustc")?;
        let runtime = self.runtime(job, &rustc)?;
        let tokens = scan::tokens(job.source);
        let callee = |function: &Function| callee(job.signature, function, &tokens);
        let glue = glue::glue(job.signature, &callee);
        let solution = job.dir.join("solution.rs");
        fs::write(&solution, format!("{}\n{IMPORTS}\n{glue}", job.source))?;
        let root = format!("{ROOT}{}", glue::declarations(job.signature));
        fs::write(job.dir.join("main.rs"), root)?;
        let launch = rustc
            .launch(job.dir)
            .args([
                "main.rs",
                "--edition=2021",
                "--cap-lints=allow",
                "-Copt-level=1",
            ])
            .args([
                "-Coverflow-checks=on",
                "-Cdebug-assertions=off",
                "-o",
                "main",
            ])
            .arg(format!(
                "--remap-path-prefix=solution.rs={}",
                job.path.display()
            ))
            .arg(format!("--extern=etude_runtime={}", runtime.display()));
        let output = job.tools.compile(&launch)?;
        if !output.succeeded {
            let blames_glue = output.text.contains("etude_");
            return Ok(Build::Rejected(if blames_glue {
                missing(self, job.signature)
            } else {
                output.text
            }));
        }
        Ok(Build::Ready(Box::new(Executable(Launch::new(
            job.dir.join("main"),
            job.dir,
        )))))
    }
}

impl Rust {
    fn runtime(&self, job: &Job, rustc: &Tool) -> Result<PathBuf> {
        let flags = [
            "mod.rs",
            "--edition=2021",
            "--crate-type=rlib",
            "--crate-name=etude_runtime",
            "-O",
        ];
        let dir = job.tools.cached("rust", (rustc, flags, RUNTIME), |dir| {
            for (name, source) in RUNTIME {
                fs::write(dir.join(name), source)?;
            }
            job.tools
                .prepare(self.about(), &rustc.launch(dir).args(flags))
                .map(drop)
        })?;
        Ok(dir.join("libetude_runtime.rlib"))
    }
}

impl Program for Executable {
    fn launch(&self, mode: Mode) -> Result<Launch> {
        Ok(self
            .0
            .clone()
            .args((mode == Mode::Explain).then_some("explain")))
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let reports = [
            (
                "\nthread '",
                FaultKind::Error,
                "Stack overflow: the recursion is too deep or never ends.",
            ),
            (
                "memory allocation of ",
                FaultKind::MemoryLimit,
                "It asked for more memory than there is.",
            ),
        ];
        reports.into_iter().find_map(|(start, kind, message)| {
            let fault = Fault::new(kind, message);
            stderr
                .rfind(start)
                .map(|starts_at| Crash { starts_at, fault })
        })
    }
}

/// The name in whichever case the file has it, and through `Solution` unless it stands bare.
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
    match signature {
        Signature::Function(_) if in_solution => format!("Solution::{name}"),
        _ => name,
    }
}
