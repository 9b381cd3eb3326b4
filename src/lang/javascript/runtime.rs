//! Runs code on Node.js, for JavaScript and for any language that compiles to it.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use serde_json::json;

use super::JavaScript;
use super::packages::PACKAGES;
use crate::lang::describe::{self, TASK_FILE};
use crate::lang::{Build, Debugger, Job, Language, Tool, Toolchains};
use crate::process::{Crash, Fault, Launch, Mode, Program};

/// They are `.cjs`, so that no `package.json` in a folder above can make ES modules of them.
const MODULES: [(&str, &str); 9] = [
    ("cost.cjs", include_str!("cost.cjs")),
    ("given.cjs", include_str!("given.cjs")),
    ("harness.cjs", include_str!("harness.cjs")),
    ("loader.cjs", include_str!("loader.cjs")),
    ("values.cjs", include_str!("values.cjs")),
    ("packages.cjs", include_str!("packages.cjs")),
    ("sampler.cjs", include_str!("sampler.cjs")),
    ("slips.cjs", include_str!("slips.cjs")),
    ("debug.cjs", include_str!("debug.cjs")),
];

const FLAGS: [&str; 3] = [
    // In KiB. It must stay below the thread's real stack.
    "--stack-size=60000",
    // Low enough that garbage is collected before the memory limit, and high enough that code
    // which really needs more reaches that limit rather than thrashing below it.
    "--max-old-space-size=600",
    // Helper threads would be charged to the learner, more of them on a larger machine.
    "--single-threaded-gc",
];

/// With so small a young generation, all that a call holds for long is promoted, and can be counted.
const MEASURING_FLAGS: [&str; 2] = ["--expose-gc", "--max-semi-space-size=1"];

/// Starts each line that the sampler writes on standard error. The line number follows.
const SAMPLE: &str = "\u{1e}line ";

struct Script {
    launch: Launch,
    path: String,
    source: String,
}

pub fn node_tool(tools: &Toolchains) -> Result<Tool> {
    tools.real_tool(JavaScript.about(), &["-p", "process.execPath"], "")
}

/// The harness transpiles TypeScript itself, which saves starting Node.js twice.
pub fn build(job: &Job) -> Result<Build> {
    let about = job.about;
    let node = match job.tools.commands.contains_key(about.name) {
        true => job
            .tools
            .real_tool(about, &["-p", "process.execPath"], "")?,
        false => node_tool(job.tools)?,
    };
    // The entry only records that this Node.js can run the harness.
    job.cached("javascript", (&node, FLAGS, MODULES), |dir| {
        job.files.write_all(dir, &MODULES)?;
        let launch = node.launch(dir).args(FLAGS).arg("harness.cjs");
        job.tools.prepare(about, &launch).map(drop)
    })?;
    job.files.write_all(job.dir, &MODULES)?;
    let mut task = describe::task(job.signature, job.path, job.source);
    task["language"] = about.name.into();
    task["packages"] = json!(PACKAGES.find(job.tools)?.map(|it| it.display().to_string()));
    job.write(TASK_FILE, &task.to_string())?;
    let launch = node
        .launch(job.dir)
        .args(FLAGS)
        .stack_mib(64)
        .heap_full_at_mib(400);
    Ok(Build::Ready(Box::new(Script {
        launch,
        path: job.path.display().to_string(),
        source: job.source.to_owned(),
    })))
}

pub fn debugger(harness: &Launch) -> Result<Debugger> {
    // It would wait for ever once a pipe has ended.
    ensure!(
        io::stdin().is_terminal(),
        "Node's debugger needs a terminal; run this in one"
    );
    let words = harness.words();
    let launch = harness
        .with_program(&words[0])
        .args(["inspect", "--port=0"])
        .args(&words[1..])
        .env("NODE_INSPECT_RESUME_ON_START", "1");
    Ok(Debugger {
        launch,
        help: "node inspect: `n` runs a line, `s` steps into a call, `exec NAME` prints, `c` goes on \
               and `.exit` leaves.",
    })
}

impl Program for Script {
    fn launch(&self, mode: Mode) -> Launch {
        let flags = MEASURING_FLAGS.iter().filter(|_| mode == Mode::Measure);
        let node = self.launch.clone().args(flags);
        // Its thread takes longer to start than the rest of a failing check.
        let sampler = (mode == Mode::Explain).then_some("sample");
        node.args(["harness.cjs", TASK_FILE, mode.name()])
            .args(sampler)
    }

    /// Slips are found by running the case again, which is only worth it with one of these calls.
    fn finds_slips(&self, mode: Mode) -> bool {
        mode == Mode::Slips
            && [".sort()", ".fill("]
                .iter()
                .any(|it| self.source.contains(it))
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let reports = ["<--- Last few GCs", "FATAL ERROR: ", "# Fatal JavaScript"];
        let out_of_memory = reports.iter().filter_map(|start| stderr.find(start)).min();
        let starts_at = stderr.find(SAMPLE).into_iter().chain(out_of_memory).min()?;
        let stopped = Fault::stopped(&self.last_sample(stderr).unwrap_or_default());
        let fault = match out_of_memory {
            Some(_) => Fault::out_of_memory(&stopped.message),
            None => stopped,
        };
        Some(Crash { starts_at, fault })
    }
}

impl Script {
    fn last_sample(&self, stderr: &str) -> Option<String> {
        let number: usize = stderr.rsplit_once(SAMPLE)?.1.lines().next()?.parse().ok()?;
        let code = self.source.lines().nth(number.checked_sub(1)?)?.trim();
        Some(format!("  {}:{number}\n    {code:.200}", self.path))
    }
}
