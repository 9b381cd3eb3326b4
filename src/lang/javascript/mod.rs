//! JavaScript. The harness reads the signature at run time, so there is no glue.

mod stub;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::crash::{OUT_OF_MEMORY, STOPPED};
use super::files::write_all;
use super::{About, Build, Job, Language, TimeLimits, describe};
use crate::drill::Signature;
use crate::process::{Crash, Fault, FaultKind, Launch, Mode, Program};

/// `.cjs`, so that no `package.json` above the cache can make ES modules of them.
const MODULES: [(&str, &str); 6] = [
    ("harness.cjs", include_str!("harness.cjs")),
    ("loader.cjs", include_str!("loader.cjs")),
    ("values.cjs", include_str!("values.cjs")),
    ("queues.cjs", include_str!("queues.cjs")),
    ("lodash.cjs", include_str!("lodash.cjs")),
    ("sampler.cjs", include_str!("sampler.cjs")),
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

/// Starts each line that the sampler writes on standard error. The line number follows.
const SAMPLE: &str = "\u{1e}line ";

pub struct JavaScript;

struct Script {
    launch: Launch,
    harness: PathBuf,
    path: String,
    source: String,
}

impl Language for JavaScript {
    fn about(&self) -> &'static About {
        &About {
            name: "javascript",
            title: "JavaScript",
            extensions: &["js", "mjs", "cjs"],
            comment: "//",
            programs: &["node", "nodejs"],
            install: "install Node.js 18 or newer, with `apt install nodejs` \
                      or `brew install node`",
            time_limits: TimeLimits::JIT,
        }
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let probe = ["-p", "process.execPath"];
        let node = job.tools.real_tool(self.about(), &probe, "")?;
        let key = (&node, FLAGS, MODULES);
        let harness = job.tools.cached("javascript", key, |dir| {
            write_all(dir, &MODULES)?;
            let launch = node.launch(dir).args(FLAGS).arg("harness.cjs");
            job.tools.prepare(self.about(), &launch).map(drop)
        })?;
        let task = describe::task(job.source_in(&Self), job.signature);
        let launch = node
            .launch(job.dir)
            .args(FLAGS)
            .arg(harness.join("harness.cjs"))
            .arg(describe::save(&task, job.dir)?)
            .stack_mib(64)
            .full_at_mib(400);
        Ok(Build::Ready(Box::new(Script {
            launch,
            harness,
            path: job.path.display().to_string(),
            source: job.source.to_owned(),
        })))
    }
}

impl Program for Script {
    fn launch(&self, mode: Mode) -> Result<Launch> {
        // Node would fail as if the learner's code had.
        ensure!(
            MODULES
                .iter()
                .all(|(name, _)| self.harness.join(name).exists()),
            "the JavaScript cache was removed while it was in use; try again"
        );
        let explain = (mode == Mode::Explain).then_some("explain");
        Ok(self.launch.clone().args(explain))
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let reports = ["<--- Last few GCs", "FATAL ERROR: ", "# Fatal JavaScript"];
        let out_of_memory = reports.iter().filter_map(|start| stderr.find(start)).min();
        let starts_at = stderr.find(SAMPLE).into_iter().chain(out_of_memory).min()?;
        let place = self.last_sample(stderr).unwrap_or_default();
        let fault = match out_of_memory {
            Some(_) => {
                let message = format!("{OUT_OF_MEMORY}\n{place}");
                Fault::new(FaultKind::MemoryLimit, message.trim_end())
            }
            None => Fault::new(FaultKind::Error, place),
        };
        Some(Crash { starts_at, fault })
    }
}

impl Script {
    fn last_sample(&self, stderr: &str) -> Option<String> {
        let number: usize = stderr.rsplit_once(SAMPLE)?.1.lines().next()?.parse().ok()?;
        let code = self.source.lines().nth(number.checked_sub(1)?)?.trim();
        let path = &self.path;
        Some(format!("{STOPPED}\n  {path}:{number}\n    {code:.200}"))
    }
}
