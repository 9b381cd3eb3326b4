//! TypeScript. It runs on JavaScript's harness, which strips the types.

mod stub;
mod type_errors;

use anyhow::Result;

use super::javascript::{adapt, library, packages, runtime};
use super::{
    About, Build, Debugger, Feature, Job, Language, Library, Packages, TimeLimits, describe,
};
use crate::drill::{Notation, Signature};
use crate::process::Launch;

pub struct TypeScript;

impl Language for TypeScript {
    fn about(&self) -> &'static About {
        &About {
            name: "typescript",
            title: "TypeScript",
            extensions: &["ts", "mts", "cts"],
            comment: "//",
            programs: &["node", "nodejs"],
            install: "install Node.js 18 or newer with npm, with `apt install nodejs npm` \
                      or `brew install node`",
            time_limits: TimeLimits::JIT,
            can_trace: false,
            moves_nodes: false,
            has_linter: true,
            task_file: Some(describe::TASK_FILE),
            notation: Notation::JSON,
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &adapt::OldJavaScript
    }

    fn library(&self) -> &'static Library {
        &library::LIBRARY
    }

    fn packages(&self) -> Option<&'static Packages> {
        Some(&packages::PACKAGES)
    }

    fn needs_packages(&self) -> bool {
        true
    }

    fn new_features(&self) -> &'static [Feature] {
        library::NEW_FEATURES
    }

    fn lint(&self, job: &Job) -> Result<Vec<String>> {
        type_errors::remarks(job)
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn project_files(&self, _file_name: &str) -> Vec<(&'static str, String)> {
        Vec::from(type_errors::PROJECT.map(|(name, text)| (name, text.to_owned())))
    }

    fn build(&self, job: &Job) -> Result<Build> {
        job.tools.ensure_ready(self)?;
        runtime::build(job)
    }

    fn debugger(&self, _job: &Job, harness: &Launch) -> Result<Debugger> {
        runtime::debugger(harness)
    }
}
