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
    /// The JSON of its `Outline`.
    pub outline: &'static str,
    /// The path in the drill's folder and the text of each file that is not compiled.
    pub files: &'static [(&'static str, &'static str)],
    pub cases: CaseFunctions,
    pub tracer: Option<Tracer>,
    reference: runtime::Answer,
}

include!(concat!(env!("OUT_DIR"), "/drills.rs"));

impl BuiltInDrill {
    /// Runs the reference in a child of etude, which is timed and limited as a learner's code is.
    pub fn runner(&self, cancel: &Cancel) -> Result<Runner> {
        // This path still names the running program after an upgrade has replaced its file.
        let etude = match Path::new("/proc/self/exe") {
            path if path.exists() => path.to_owned(),
            _ => std::env::current_exe()?,
        };
        let launch = Launch::new(etude, Path::new("/")).args(["__answer", self.id]);
        Ok(Runner::new(
            Box::new(launch.stack_mib(runtime::STACK_MIB)),
            cancel,
        ))
    }
}

/// The child's side of `BuiltInDrill::runner`.
pub fn serve(id: &str) -> Result<()> {
    let drill = DRILLS.iter().find(|drill| drill.id == id);
    let drill = drill.context("no such reference; this command is for etude's own use")?;
    Ok(runtime::serve(drill.reference, "solution.rs", "quiet")?)
}
