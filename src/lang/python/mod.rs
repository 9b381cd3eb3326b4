//! Python. The harness reads the signature at run time, so there is no glue.

mod adapt;
mod library;
mod packages;
mod stub;

use anyhow::Result;
use serde_json::json;

use super::describe::{self, TASK_FILE};
use super::{About, Build, Debugger, Job, Language, TimeLimits, Tool, Toolchains};
use crate::drill::{Notation, Signature};
use crate::process::{Launch, Mode, Program};

macro_rules! modules {
    ($($name:literal)*) => {
        [$((concat!("etude_", $name, ".py"), include_str!(concat!("etude_", $name, ".py")))),*]
    };
}

/// The first one compiles the others into the cache.
const MODULES: [(&str, &str); 14] = modules!(
    "prepare" "harness" "loader" "values" "loops" "debug" "slips" "repeats" "trace" "roles" "state"
    "measure" "depth" "given"
);
/// The other file that `etude_prepare.py` leaves in the cache.
const NAMES: &str = "names.marshal";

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
            can_trace: true,
            moves_nodes: false,
            has_linter: false,
            task_file: Some(TASK_FILE),
            notation: Notation {
                null: "None",
                booleans: ["False", "True"],
                has_chars: false,
            },
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldPython
    }

    fn library(&self) -> &'static super::Library {
        &library::LIBRARY
    }

    fn new_features(&self) -> &'static [super::Feature] {
        library::NEW_FEATURES
    }

    fn packages(&self) -> Option<&'static super::Packages> {
        Some(&packages::PACKAGES)
    }

    fn project_files(&self, _file_name: &str) -> Vec<(&'static str, String)> {
        vec![(
            "__builtins__.pyi",
            include_str!("builtins.pyi.in").to_owned(),
        )]
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let python = python_tool(job.tools)?;
        let cache = job.cached("python", (&python, MODULES), |dir| {
            job.files.write_all(dir, &MODULES)?;
            let launch = python.launch(dir).args(["-B", "etude_prepare.py"]);
            job.tools.prepare(self.about(), &launch).map(drop)
        })?;
        for (name, _) in &MODULES[1..] {
            job.copy_from(&cache, &format!("{name}c"))?;
        }
        job.copy_from(&cache, NAMES)?;
        let mut task = describe::task(job.signature, job.path, job.source);
        task["packages"] = json!(
            packages::PACKAGES
                .find(job.tools)?
                .map(|it| it.display().to_string())
        );
        job.write(TASK_FILE, &task.to_string())?;
        let launch = python
            .launch(job.dir)
            // Importing `site` would double the start; the loader does so if the code needs it.
            .args(["-S", "-B"])
            .env("PYTHONHASHSEED", "0")
            .env("PYTHONUTF8", "1")
            .stack_mib(256);
        Ok(Build::Ready(Box::new(Script(launch))))
    }

    fn debugger(&self, _job: &Job, harness: &Launch) -> Result<Debugger> {
        Ok(Debugger {
            launch: harness.clone(),
            help: "pdb: `n` runs a line, `s` steps into a call, `p NAME` prints, `ll` lists the code, \
                   `c` goes on and `q` leaves.",
        })
    }
}

fn python_tool(tools: &Toolchains) -> Result<Tool> {
    let probe = ["-S", "-c", "import sys; print(sys.executable)"];
    tools.real_tool(Python.about(), &probe, "")
}

impl Program for Script {
    fn launch(&self, mode: Mode) -> Launch {
        let script = match mode {
            Mode::Quiet
            | Mode::Waiting
            | Mode::Explain
            | Mode::Confirm
            | Mode::Encode
            | Mode::Decode => "etude_harness.pyc",
            Mode::Measure => "etude_measure.pyc",
            Mode::Debug => "etude_debug.pyc",
            Mode::Trace => "etude_trace.pyc",
            Mode::Slips | Mode::SlipsOfEndless => "etude_slips.pyc",
        };
        self.0.clone().args([script, TASK_FILE, mode.name()])
    }

    fn finds_slips(&self, _mode: Mode) -> bool {
        true
    }
}
