//! Java. One JVM compiles the file; a lighter one, which calls by reflection, answers the cases.

mod compiler;
mod jdk;
mod source;
mod stub;

use anyhow::{Error, Result};
use serde_json::{Value, json};

use compiler::{Compiled, compile};
use jdk::Jdk;

use super::{About, Build, Job, Language, Source, TimeLimits, describe};
use crate::drill::{Param, Signature};
use crate::process::{Crash, Fault, FaultKind, Launch, Mode, Program};

const SAMPLE: &str = include_str!("Sample.java");
const SAMPLE_SIGNATURE: &str = "rehearse(words: list<string>, head: ListNode) -> int[]";

const HEAP: [&str; 5] = [
    // With the JVM's own needs this stays within the memory limit, so garbage can never break it.
    "-Xmx448m",
    // Each resize takes a full collection, whose pause hides that a queue is still growing.
    "-Xms448m",
    // Room for garbage to die young, since what is promoted looks like growth.
    "-Xmn64m",
    "-XX:SurvivorRatio=2",
    "-XX:TargetSurvivorRatio=90",
];
/// From about here on, the JVM spends its time looking for garbage instead of growing.
const HEAP_IS_FULL_MIB: u64 = 360;

/// Starts each line of standard error in which the harness says where the code is.
const SIGHTING: &str = "\netude-sighting ";

pub struct Java;

struct Classes(Launch);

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
        }
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        let jdk = Jdk::find(job.tools)?;
        let sample_signature = SAMPLE_SIGNATURE.parse().map_err(Error::msg)?;
        let sample = Source {
            language: &Self,
            path: "Sample.java".as_ref(),
            text: SAMPLE,
        };
        let rehearsal = task(&jdk, sample, &sample_signature);
        let mut task = task(&jdk, job.source_in(&Self), job.signature);
        let runtime = jdk.prepare(&rehearsal, job.tools)?;
        let jvm = runtime.install(job.dir)?;
        task["classes"] = match compile(&runtime, &task, job.tools)? {
            Compiled::Classes(classes) => classes,
            Compiled::Errors(message) => return Ok(Build::Rejected(message.trim_end().to_owned())),
        };
        task["files"].take();
        describe::save(&task, job.dir)?;
        let launch = jvm.args(HEAP).args(["etude.Harness", "task.json"]);
        Ok(Build::Ready(Box::new(Classes(
            launch.full_at_mib(HEAP_IS_FULL_MIB),
        ))))
    }
}

impl Program for Classes {
    fn launch(&self, mode: Mode) -> Result<Launch> {
        Ok(self.0.clone().arg(mode.name()))
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        let mut sightings = stderr
            .rsplit(SIGHTING)
            .filter_map(|rest| rest.lines().next());
        let message: String = sightings.find_map(|line| serde_json::from_str(line).ok())?;
        Some(Crash {
            starts_at: stderr.find(SIGHTING)?,
            fault: Fault::new(FaultKind::Error, message),
        })
    }
}

/// All that the compiler and the harness need to know.
fn task(jdk: &Jdk, source: Source, signature: &Signature) -> Value {
    // The types of the stub decide between overloads.
    let declare = |described: &mut Value, params: &[Param]| {
        for (index, param) in params.iter().enumerate() {
            described[index]["declared"] = stub::type_name(&param.ty).into();
        }
    };
    let mut task = describe::task(source, signature);
    for (index, function) in signature.functions().iter().enumerate() {
        declare(&mut task["functions"][index]["params"], &function.params);
    }
    declare(&mut task["constructor"], signature.constructor());
    task["files"] = json!(source::files(source.text, signature));
    task["flags"] = json!(jdk.compiler_flags);
    task
}
