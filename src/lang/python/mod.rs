//! Python. The harness reads the signature at run time, so there is no glue.

mod adapt;
mod stub;

use anyhow::Result;

use super::describe::{self, TASK_FILE};
use super::{About, Build, Job, Language, TimeLimits};
use crate::drill::Signature;
use crate::process::{Launch, Mode, Program};

const MODULES: [(&str, &str); 4] = [
    ("etude_harness.py", include_str!("etude_harness.py")),
    ("etude_loader.py", include_str!("etude_loader.py")),
    ("etude_values.py", include_str!("etude_values.py")),
    ("etude_prepare.py", include_str!("etude_prepare.py")),
];

/// What `etude_prepare.py` leaves in the cache.
const PREPARED: [&str; 4] = [
    "etude_harness.pyc",
    "etude_loader.pyc",
    "etude_values.pyc",
    "names.marshal",
];

pub struct Python;

struct Script(Launch);

impl Language for Python {
    fn about(&self) -> &'static About {
        &About {
            name: "python",
            title: "Python",
            extensions: &["py"],
            comment: "#",
            programs: &["python3", "python"],
            install: "install Python 3.9 or newer, with `apt install python3` \
                      or `brew install python`",
            time_limits: TimeLimits::INTERPRETED,
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldPython
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let probe = ["-S", "-c", "import sys; print(sys.executable)"];
        let python = job.tools.real_tool(self.about(), &probe, "")?;
        let cache = job.cached("python", (&python, MODULES), |dir| {
            job.files.write_all(dir, &MODULES)?;
            let launch = python.launch(dir).args(["-B", "etude_prepare.py"]);
            job.tools.prepare(self.about(), &launch).map(drop)
        })?;
        for name in PREPARED {
            job.copy_from(&cache, name)?;
        }
        let task = describe::task(job.signature, job.path, job.source);
        job.write(TASK_FILE, &task.to_string())?;
        let launch = python
            .launch(job.dir)
            // Importing `site` would double the start; the loader does so if the code needs it.
            .args(["-S", "-B", "etude_harness.pyc", TASK_FILE])
            .env("PYTHONHASHSEED", "0")
            .env("PYTHONUTF8", "1")
            .stack_mib(256);
        Ok(Build::Ready(Box::new(Script(launch))))
    }
}

impl Program for Script {
    fn launch(&self, mode: Mode) -> Launch {
        self.0.clone().arg(mode.name())
    }
}
