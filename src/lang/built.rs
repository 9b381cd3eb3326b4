//! Builds a file into something that answers cases.

use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::{Build, Job, Language, Toolchains};
use crate::drill::Signature;
use crate::process::{Crash, Launch, Mode, Program, Runner, work_dir};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub language: &'static dyn Language,
    /// The name that errors give the file. It need not exist.
    pub path: &'a Path,
    pub text: &'a str,
}

/// A program together with the temp folder that it lives in.
struct Housed {
    program: Box<dyn Program>,
    _dir: TempDir,
}

/// The inner error is the message of a compile error.
pub fn build(
    source: Source,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<Result<Runner, String>> {
    let dir = work_dir()?;
    let job = Job {
        signature,
        source: source.text,
        path: source.path,
        dir: dir.path(),
        tools,
    };
    Ok(match source.language.build(&job)? {
        Build::Ready(program) => Ok(Runner::new(
            Box::new(Housed { program, _dir: dir }),
            &tools.cancel,
        )),
        Build::Rejected(message) => Err(message),
    })
}

impl Program for Housed {
    fn launch(&self, mode: Mode) -> Result<Launch> {
        self.program.launch(mode)
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        self.program.read_crash(stderr)
    }

    fn is_crashing(&self, stderr: &str) -> bool {
        self.program.is_crashing(stderr)
    }
}
