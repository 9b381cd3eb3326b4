//! JavaScript. The harness reads the signature at run time, so there is no glue.

pub(super) mod adapt;
pub(super) mod library;
pub(super) mod packages;
pub(super) mod runtime;
pub(super) mod stub;

use anyhow::Result;

use super::{About, Build, Debugger, Job, Language, TimeLimits};
use crate::drill::{Notation, Signature};
use crate::process::Launch;

pub struct JavaScript;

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
            can_trace: false,
            moves_nodes: false,
            has_linter: false,
            task_file: Some(super::describe::TASK_FILE),
            notation: Notation::JSON,
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldJavaScript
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

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        runtime::build(job)
    }

    fn debugger(&self, _job: &Job, harness: &Launch) -> Result<Debugger> {
        runtime::debugger(harness)
    }
}
