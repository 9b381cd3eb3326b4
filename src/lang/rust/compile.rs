//! Runs rustc on a solution, incrementally, so that a save recompiles little besides itself.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::diagnostics::Errors;
use super::{Rust, glue, packages};
use crate::lang::{Job, Language, Tool, Toolchains};
use crate::process::ToolOutput;

const RUNTIME: [(&str, &str); 8] = [
    ("malloc.rs", include_str!("runtime/malloc.rs")),
    ("cost.rs", include_str!("runtime/cost.rs")),
    ("crash.rs", include_str!("runtime/crash.rs")),
    ("mod.rs", include_str!("runtime/mod.rs")),
    ("nodes.rs", include_str!("runtime/nodes.rs")),
    ("oracles.rs", include_str!("runtime/oracles.rs")),
    ("table.rs", include_str!("runtime/table.rs")),
    ("values.rs", include_str!("runtime/values.rs")),
];

/// The file in the cache that names the folder of the shared `std`, which links much faster
/// than the static one.
const STD_DIR: &str = "std-dir";

/// The file in the cache that is there if the compiler knows edition 2024.
const HAS_2024: &str = "has-2024";

const ROOT: &str = include_str!("root.rs.in");

/// Whatever the file declares or imports itself takes precedence over these glob imports.
const IMPORTS: &str = "use crate::*; use std::{cell::*, cmp::*, collections::*, rc::*};";

const FLAGS: [&str; 8] = [
    "main.rs",
    "--error-format=json",
    "--cap-lints=allow",
    "-Copt-level=1",
    "-Cdebug-assertions=off",
    "-Cdebuginfo=line-tables-only",
    "-Cprefer-dynamic",
    "-Clto=off",
];

/// A folder in the cache that one compile has to itself. rustc reuses nothing if its folder or
/// output path changes.
struct BuildDir<'a> {
    path: PathBuf,
    job: &'a Job<'a>,
    _lock: File,
}

pub fn rustc(tools: &Toolchains) -> Result<Tool> {
    tools.real_tool(Rust.about(), &["--print", "sysroot"], "/bin/rustc")
}

/// The program, or the message of a compile error.
pub fn compile(job: &Job, glue: &str) -> Result<Result<PathBuf, String>> {
    let rustc = rustc(job.tools)?;
    let cache = runtime(job, &rustc)?;
    let dir = BuildDir::lock(job, &cache).with_context(|| {
        let cache = cache.display();
        format!("cannot write to {cache}; free some space, or set ETUDE_CACHE")
    })?;
    dir.write_sources(glue)?;
    let std_dir = fs::read_to_string(cache.join(STD_DIR))?;
    let link_args = ["-Xlinker", "-rpath", "-Xlinker", &std_dir];
    // The next compile may reuse this folder, so a debugger reads a copy of the source in the job's.
    let remap = format!("--remap-path-prefix={}=.", dir.path.display());
    let debug_flags = ["-Copt-level=0", "-Cdebuginfo=2", &remap];
    let (checks, incremental) = match job.tools.as_on_leetcode {
        true => ("-Coverflow-checks=off", "incremental-wrapping"),
        false => ("-Coverflow-checks=on", "incremental"),
    };
    let any_edition = rustc
        .launch(&dir.path)
        .args(FLAGS)
        .arg(checks)
        .args(packages::flags(job)?)
        .args(debug_flags.iter().filter(|_| job.for_debugger))
        .arg("--extern=etude_runtime=../libetude_runtime.rlib")
        .args(link_args.map(|arg| format!("-Clink-arg={arg}")));
    let has_2024 = cache.join(HAS_2024).exists();
    let launch = (any_edition.clone())
        .arg(if has_2024 {
            "--edition=2024"
        } else {
            "--edition=2021"
        })
        .arg(format!("-Cincremental={incremental}"));

    // A failure that points at no source line is most likely one of damaged incremental state.
    let is_conclusive = |output: &ToolOutput| {
        output.succeeded || output.exceeded_a_limit || Errors::parse(&output.text).point_at_code()
    };
    let mut output = match job.tools.compile(&launch) {
        Ok(output) if is_conclusive(&output) => output,
        _ => {
            job.tools.cancel.check()?;
            let _ = fs::remove_dir_all(dir.path.join(incremental));
            job.tools.compile(&launch)?
        }
    };
    if has_2024
        && !output.succeeded
        && !output.exceeded_a_limit
        && Errors::parse(&output.text).may_be_of_the_edition()
    {
        let older = job.tools.compile(&any_edition.arg("--edition=2021"))?;
        output = if older.succeeded { older } else { output };
    }
    if output.succeeded {
        return job.copy_from(&dir.path, "main").map(Ok);
    }
    let errors = Errors::parse(&output.text);
    // A linker names the learner's file only in its text.
    if !is_conclusive(&output) && !errors.text().contains("solution.rs") {
        bail!(
            "rustc failed, and not over your code; `etude doctor` tests it\n{}",
            errors.text()
        );
    }
    Ok(Err(errors.for_learner(job.path, job.missing_function)))
}

fn runtime(job: &Job, rustc: &Tool) -> Result<PathBuf> {
    let flags = [
        "mod.rs",
        "--edition=2021",
        "--crate-type=rlib",
        "--crate-name=etude_runtime",
        "--cfg=learners_program",
        // As one object file, it is linked whole, with its `malloc`.
        "-Ccodegen-units=1",
        "-O",
    ];
    job.cached("rust", (rustc, flags, RUNTIME, STD_DIR, HAS_2024), |dir| {
        job.files.write_all(dir, &RUNTIME)?;
        let ask = rustc.launch(dir).args(["--print", "target-libdir"]);
        let std_dir = job.tools.prepare(job.about, &ask)?;
        job.files.write(&dir.join(STD_DIR), &std_dir)?;
        let probe = rustc
            .launch(dir)
            .args(["--edition=2024", "--print", "sysroot"]);
        if job.tools.compile(&probe)?.succeeded {
            job.files.write(&dir.join(HAS_2024), "")?;
        }
        let compile = rustc.launch(dir).args(flags);
        job.tools.prepare(job.about, &compile).map(drop)
    })
}

impl<'a> BuildDir<'a> {
    /// The first one that no other compile is using.
    fn lock(job: &'a Job<'a>, cache: &Path) -> std::io::Result<Self> {
        let mut number = 0;
        loop {
            let path = cache.join(format!("build-{number}"));
            fs::create_dir_all(&path)?;
            let _lock = File::open(&path)?;
            if !matches!(_lock.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(Self { path, job, _lock });
            }
            number += 1;
        }
    }

    fn write_sources(&self, glue: &str) -> Result<()> {
        let job = self.job;
        let main = format!("{ROOT}{}", glue::declarations(job.signature));
        let solution = format!("{}\ninclude!(\"glue.rs\");", job.source.trim_end());
        let glue = format!("{IMPORTS}\n{glue}");
        let files = [
            ("main.rs", &*main),
            ("solution.rs", &solution),
            ("glue.rs", &glue),
        ];
        job.files.write_all(&self.path, &files)
    }
}

impl Drop for BuildDir<'_> {
    /// Once it is unlocked, another compile may write its own files here. That is no damage.
    fn drop(&mut self) {
        if self.job.files.first_changed().is_none() {
            self.job.files.forget(&self.path);
        }
    }
}
