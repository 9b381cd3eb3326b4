//! Java. One JVM compiles the file; a lighter one, which calls by reflection, answers the cases.

mod adapt;
mod compiler;
mod jdk;
mod library;
mod source;
mod stub;

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Error, Result};
use serde_json::{Value, json};

use compiler::compile;
use jdk::{Jdk, Runtime};

use super::describe::{self, TASK_FILE};
use super::{About, Build, Debugger, Job, Language, Oracle, TimeLimits, debugger};
use crate::drill::{Notation, Param, Signature};
use crate::process::{Crash, Fault, Launch, Mode, Program, Slip};

const SAMPLE: &str = include_str!("Sample.java");
const SAMPLE_SIGNATURE: &str = "warmUp(words: list<string>, head: ListNode) -> int[]";

const HEAP: [&str; 5] = [
    // With the JVM's own needs this stays within the memory limit, so garbage never exceeds it.
    "-Xmx448m",
    // Each resize takes a full collection, whose pause hides that a queue is still growing.
    "-Xms448m",
    // Room for garbage to die young, since what is promoted looks like growth.
    "-Xmn64m",
    "-XX:SurvivorRatio=2",
    "-XX:TargetSurvivorRatio=90",
];
/// With so small a young generation, all that a call holds for long is promoted, and can be counted.
const MEASURING_HEAP: [&str; 4] = [
    "-Xmn512k",
    "-XX:MaxTenuringThreshold=0",
    "-XX:PretenureSizeThreshold=16k",
    "-XX:-UseTLAB",
];
/// From about here on, the JVM spends its time looking for garbage instead of growing.
const HEAP_IS_FULL_MIB: u64 = 360;

/// Starts each line of standard error that holds the fault to report if the harness ends there.
const FAULT_PREFIX: &str = "\netude-fault ";

pub struct Java;

struct Classes {
    launch: Launch,
    slips: Vec<Slip>,
}

impl Language for Java {
    fn about(&self) -> &'static About {
        &About {
            name: "java",
            title: "Java",
            extensions: &["java"],
            comment: "//",
            programs: &["javac"],
            install: "install a JDK, 11 or newer, with `apt install default-jdk` \
                      or `brew install openjdk`",
            time_limits: TimeLimits::JIT,
            can_trace: false,
            moves_nodes: false,
            has_linter: false,
            task_file: Some(TASK_FILE),
            notation: const { Notation::with_chars("null") },
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldJava
    }

    fn library(&self) -> &'static super::Library {
        &library::LIBRARY
    }

    fn new_features(&self) -> &'static [super::Feature] {
        library::NEW_FEATURES
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let (runtime, launch) = install(job)?;
        let mut task = task(&runtime.jdk, job.signature, job.path, job.source);
        let compiled = compile(&runtime, &task, job.tools)?;
        if let Some(message) = compiled.errors {
            return Ok(Build::Rejected(message.trim_end().to_owned()));
        }
        task["classes"] = compiled.classes;
        task["files"].take();
        job.write(TASK_FILE, &task.to_string())?;
        Ok(Build::Ready(Box::new(Classes {
            launch,
            slips: Slip::parse_all(&compiled.slips),
        })))
    }

    fn harness_alone(&self, job: &Job) -> Result<Option<Box<dyn Program>>> {
        let (launch, slips) = (install(job)?.1, Vec::new());
        Ok(Some(Box::new(Classes { launch, slips })))
    }

    fn debugger(&self, job: &Job, harness: &Launch) -> Result<Debugger> {
        let class = job.signature.class_name();
        let breaks = debugger::entry_lines(job).into_iter();
        let breaks = String::from_iter(breaks.map(|line| format!("stop at {class}:{line}\n")));
        job.write(".jdbrc", &format!("{breaks}run\n"))?;
        job.write("Solution.java", job.source)?;
        let jdb = Path::new(&harness.words()[0]).with_file_name("jdb");
        let launch = harness
            .with_program(jdb)
            .args(["-sourcepath", ".", "-classpath", jdk::JAR])
            .args(["etude.Harness", TASK_FILE, Mode::Debug.name()]);
        Ok(Debugger {
            launch,
            help: "jdb: `next` runs a line, `step` steps into a call, `dump NAME` prints, `locals` \
                   prints all, `cont` goes on and `quit` leaves.",
        })
    }
}

impl Program for Classes {
    fn launch(&self, mode: Mode) -> Launch {
        let flags = MEASURING_HEAP.iter().filter(|_| mode == Mode::Measure);
        let jvm = self.launch.clone().args(flags);
        jvm.args(["etude.Harness", TASK_FILE, mode.name()])
    }

    fn slips(&self) -> &[Slip] {
        &self.slips
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let reports = stderr.rsplit(FAULT_PREFIX);
        let mut lines = reports.filter_map(|rest| rest.lines().next());
        Some(Crash {
            fault: lines.find_map(|line| Fault::parse(line, ""))?,
            starts_at: stderr.find(FAULT_PREFIX)?,
        })
    }

    /// Java code can only throw or exit, so a signal means that the JVM itself has crashed.
    fn runtime_failed(&self, status: ExitStatus, _stderr: &str) -> bool {
        status.signal().is_some()
    }
}

/// The runtime, and a JVM for the harness that works in the job's folder.
fn install(job: &Job) -> Result<(Runtime, Launch)> {
    let jdk = Jdk::find(job.tools)?;
    let sample_signature = SAMPLE_SIGNATURE.parse().map_err(Error::msg)?;
    let warm_up = task(&jdk, &sample_signature, "Sample.java".as_ref(), SAMPLE);
    let runtime = jdk.prepare(&warm_up, job)?;
    let jvm = runtime.install(job.dir, &job.files)?;
    Ok((runtime, jvm.args(HEAP).heap_full_at_mib(HEAP_IS_FULL_MIB)))
}

/// All that the compiler and the harness need to know.
fn task(jdk: &Jdk, signature: &Signature, path: &Path, source: &str) -> Value {
    // The types of the stub decide between overloads.
    let declare = |described: &mut Value, params: &[Param]| {
        for (index, param) in params.iter().enumerate() {
            described[index]["declared"] = stub::type_name(&param.ty).into();
        }
    };
    let mut task = describe::task(signature, path, source);
    for (index, function) in signature.functions().iter().enumerate() {
        declare(&mut task["functions"][index]["params"], &function.params);
    }
    declare(&mut task["constructor"], signature.constructor());
    if let Some(oracle) = Oracle::of(signature) {
        task["functions"][0]["params"][1]["keeper"] = source::base_class(oracle).0.into();
    }
    task["files"] = json!(source::files(source, signature));
    task["flags"] = json!(jdk.compiler_flags);
    task
}
