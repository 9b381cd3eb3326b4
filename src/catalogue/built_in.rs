//! The drills that the build script compiled in.

use std::path::Path;

use anyhow::{Context, Result};

use crate::drill::Json;
use crate::kit::{CaseFunctions, Trace};
use crate::lang::rust::runtime;
use crate::process::{Cancel, Launch, Runner};

/// Records the search for one case, which must be within the limits.
pub type Tracer = fn(&Json) -> Result<Trace>;

pub struct BuiltInDrill {
    pub id: &'static str,
    pub topic: &'static str,
    pub manifest: &'static str,
    /// By file extension.
    pub solutions: &'static [(&'static str, &'static str)],
    pub cases: CaseFunctions,
    pub tracer: Option<Tracer>,
    /// The reference, then every variant of every mistake in the manifest's order.
    answers: &'static [runtime::Answer],
}

include!(concat!(env!("OUT_DIR"), "/drills.rs"));

impl BuiltInDrill {
    /// Runs one of `answers` in a child of etude, since a variant may crash or never end.
    pub fn runner(&self, index: usize, cancel: &Cancel) -> Result<Runner> {
        // This path still names the running program after an upgrade has replaced its file.
        let etude = match Path::new("/proc/self/exe") {
            path if path.exists() => path.to_owned(),
            _ => std::env::current_exe()?,
        };
        let launch =
            Launch::new(etude, Path::new("/")).args(["__answer", self.id, &index.to_string()]);
        Ok(Runner::new(
            Box::new(launch.stack_mib(runtime::STACK_MIB)),
            cancel,
        ))
    }
}

/// The child's side of `BuiltInDrill::runner`.
pub fn serve(id: &str, index: usize) -> Result<()> {
    let drill = DRILLS.iter().find(|drill| drill.id == id);
    let answer = drill.and_then(|drill| drill.answers.get(index));
    let answer = answer.context("no such reference; this command is for etude's own use")?;
    Ok(runtime::serve(*answer, "solution.rs", false)?)
}
