//! Runs rustc on a solution, incrementally, so that a save recompiles little besides itself.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{Rust, glue};
use crate::lang::files::{write, write_all};
use crate::lang::{Job, Language, Tool, missing};
use crate::process::ToolOutput;

const RUNTIME: [(&str, &str); 4] = [
    ("crash.rs", include_str!("runtime/crash.rs")),
    ("mod.rs", include_str!("runtime/mod.rs")),
    ("nodes.rs", include_str!("runtime/nodes.rs")),
    ("values.rs", include_str!("runtime/values.rs")),
];

/// Holds the folder of the shared `std`, which links much faster than the static one.
const STD_DIR: &str = "std-dir";

const ROOT: &str = include_str!("root.rs.in");

/// Globs give way to whatever the file declares or imports itself.
const IMPORTS: &str = "use crate::*; use std::{cell::*, cmp::*, collections::*, rc::*};";

const FLAGS: [&str; 10] = [
    "main.rs",
    "--edition=2021",
    "--cap-lints=allow",
    "-Copt-level=1",
    "-Coverflow-checks=on",
    "-Cdebug-assertions=off",
    "-Cdebuginfo=line-tables-only",
    "-Cincremental=incremental",
    "-Cprefer-dynamic",
    "-Clto=off",
];

/// A folder that one compile has to itself. rustc reuses nothing if its folder or output path
/// changes.
struct Desk {
    dir: PathBuf,
    _lock: File,
}

/// The program, or the message of a compile error.
pub fn compile(job: &Job, glue: &str) -> Result<Result<PathBuf, String>> {
    let rustc = job
        .tools
        .real_tool(Rust.about(), &["--print", "sysroot"], "/bin/rustc")?;
    let program = job.dir.join("main");
    let attempt = |afresh: bool| -> Result<ToolOutput> {
        let cache = runtime(job, &rustc)?;
        let desk = Desk::take(&cache, afresh)
            .and_then(|desk| desk.lay_out(job, glue))
            .with_context(|| {
                format!(
                    "cannot write to {}; free some space, or set ETUDE_CACHE",
                    cache.display()
                )
            })?;
        let std_dir = fs::read_to_string(cache.join(STD_DIR))?;
        let launch = rustc
            .launch(&desk.dir)
            .args(FLAGS)
            .arg("--extern=etude_runtime=../libetude_runtime.rlib")
            .args(
                ["-Xlinker", "-rpath", "-Xlinker", &std_dir].map(|arg| format!("-Clink-arg={arg}")),
            );
        let output = job.tools.compile(&launch)?;
        if output.succeeded {
            fs::copy(desk.dir.join("main"), &program)
                .context("cannot copy the program from the cache; try again")?;
        }
        Ok(output)
    };
    // A failure that points at no source line is the toolchain's, most likely a damaged cache.
    let is_settled = |output: &ToolOutput| {
        output.succeeded
            || output.broke_a_limit
            || output.text.contains("--> solution.rs")
            || output.text.contains("--> glue.rs")
    };
    let mut output = attempt(false)?;
    if !is_settled(&output) {
        output = attempt(true)?;
    }
    if !is_settled(&output) && !output.text.contains("solution.rs") {
        bail!(
            "rustc failed, and not over your code; `etude doctor` tests it\n{}",
            output.text
        );
    }
    Ok(if output.succeeded {
        Ok(program)
    } else {
        Err(for_learner(job, &output.text))
    })
}

fn runtime(job: &Job, rustc: &Tool) -> Result<PathBuf> {
    let flags = [
        "mod.rs",
        "--edition=2021",
        "--crate-type=rlib",
        "--crate-name=etude_runtime",
        "-O",
    ];
    job.tools
        .cached("rust", (rustc, flags, RUNTIME, STD_DIR), |dir| {
            write_all(dir, &RUNTIME)?;
            let ask = rustc.launch(dir).args(["--print", "target-libdir"]);
            write(&dir.join(STD_DIR), &job.tools.prepare(Rust.about(), &ask)?)?;
            job.tools
                .prepare(Rust.about(), &rustc.launch(dir).args(flags))
                .map(drop)
        })
}

impl Desk {
    fn take(cache: &Path, afresh: bool) -> std::io::Result<Self> {
        let mut number = 0;
        loop {
            let dir = cache.join(format!("desk-{number}"));
            fs::create_dir_all(&dir)?;
            let lock = File::open(&dir)?;
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                number += 1;
                continue;
            }
            if afresh {
                let _ = fs::remove_dir_all(dir.join("incremental"));
            }
            return Ok(Self { dir, _lock: lock });
        }
    }

    fn lay_out(self, job: &Job, glue: &str) -> std::io::Result<Self> {
        let files = [
            (
                "main.rs",
                format!("{ROOT}{}", glue::declarations(job.signature)),
            ),
            (
                "solution.rs",
                format!("{}\ninclude!(\"glue.rs\");", job.source.trim_end()),
            ),
            ("glue.rs", format!("{IMPORTS}\n{glue}")),
        ];
        for (name, content) in files {
            fs::write(self.dir.join(name), content)?;
        }
        Ok(self)
    }
}

/// The errors in the learner's own lines; if only the glue has any, the function does not fit.
fn for_learner(job: &Job, output: &str) -> String {
    let output = format!("\n{output}");
    let errors = output
        .split("\nerror")
        .filter(|error| !error.starts_with(": aborting due"));
    let is_glue = |error: &&str| {
        error
            .lines()
            .nth(1)
            .is_some_and(|place| place.contains("--> glue.rs"))
    };
    let (in_glue, own): (Vec<&str>, Vec<&str>) = errors.partition(is_glue);
    let own = own.join("\nerror");
    match in_glue.first().and_then(|error| error.lines().next()) {
        Some(headline) if own.trim().is_empty() => {
            format!("error{headline}\n{}", missing(&Rust, job.signature))
        }
        _ => own
            .trim()
            .replace(" solution.rs:", &format!(" {}:", job.path.display())),
    }
}
