//! Builds a file into something that answers cases. A build that the machine spoils is tried
//! again, and never ends in a compile error.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use anyhow::{Result, anyhow, bail};
use tempfile::TempDir;

use super::files::TrackedFiles;
use super::{Build, Job, Language, Toolchains};
use crate::drill::Signature;
use crate::process::ulimit::{self, Symptom};
use crate::process::{Crash, Launch, MachineFault, Mode, Program, Runner, Slip, work_dir};

const MOST_TRIES: u32 = 3;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub language: &'static dyn Language,
    /// The name that errors give the file. It need not exist.
    pub path: &'a Path,
    pub text: &'a str,
}

struct ProgramInTempDir {
    program: Box<dyn Program>,
    /// What the build wrote into the folder.
    files: Vec<PathBuf>,
    missing_function: String,
    _dir: TempDir,
}

impl<'a> Source<'a> {
    pub(super) fn job(
        self,
        signature: &'a Signature,
        dir: &'a Path,
        tools: &'a Toolchains,
    ) -> Job<'a> {
        Job {
            about: self.language.about(),
            signature,
            source: self.text,
            path: self.path,
            missing_function: "",
            dir,
            for_debugger: false,
            files: TrackedFiles::default(),
            tools,
        }
    }
}

/// The inner error is the message of a compile error.
pub fn build(
    source: Source,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<Result<Runner, String>> {
    let missing_function = missing_function(source.language, signature);
    let mut tries = 0;
    loop {
        tries += 1;
        let dir = work_dir()?;
        let job = Job {
            missing_function: &missing_function,
            ..source.job(signature, dir.path(), tools)
        };
        let built = source.language.build(&job);
        let error = match (job.files.first_changed(), built) {
            (Some(path), _) => anyhow!(deleted_in_use(&path)),
            (None, Err(error)) if error.is::<MachineFault>() || is_not_found(&error) => error,
            (None, Err(error)) => return Err(ulimit::add_advice(error)),
            (None, Ok(Build::Rejected(message))) => {
                ulimit::rule_out(Symptom::Reported, &message)?;
                return Ok(Err(message));
            }
            (None, Ok(Build::Ready(program))) => {
                let program = ProgramInTempDir {
                    program,
                    files: job.files.paths_in(job.dir),
                    missing_function,
                    _dir: dir,
                };
                return Ok(Ok(Runner::new(Box::new(program), &tools.cancel)));
            }
        };
        tools.cancel.check()?;
        if tries == MOST_TRIES {
            return Err(ulimit::add_advice(error));
        }
    }
}

/// Fills the caches that a first check would wait for, by building the stub. It blocks, and may run
/// on any thread, also during a check.
pub fn fill_caches(
    language: &'static dyn Language,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<()> {
    let source = Source {
        language,
        path: &language.about().file_name("stub"),
        text: &language.stub(signature),
    };
    build(source, signature, tools).map(drop)
}

/// The message for a file that lacks the function or the class.
fn missing_function(language: &dyn Language, signature: &Signature) -> String {
    let function = &signature.functions()[0];
    let name = signature
        .class()
        .map_or(&function.name, |class| &class.name);
    let stub = language.stub(signature);
    format!("The file has no `{name}` that fits. It should look like this:\n\n{stub}")
}

/// A folder can be deleted before the build has a file in it to track.
fn is_not_found(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<std::io::Error>();
    cause.is_some_and(|cause| cause.kind() == std::io::ErrorKind::NotFound)
}

fn deleted_in_use(path: &Path) -> String {
    let path = path.display();
    format!("{path} was deleted or changed while it was in use; try again")
}

impl Program for ProgramInTempDir {
    fn launch(&self, mode: Mode) -> Launch {
        self.program.launch(mode)
    }

    fn finds_slips(&self, mode: Mode) -> bool {
        self.program.finds_slips(mode)
    }

    fn slips(&self) -> &[Slip] {
        self.program.slips()
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        self.program.read_crash(stderr)
    }

    fn is_crashing(&self, stderr: &str) -> bool {
        self.program.is_crashing(stderr)
    }

    fn runtime_failed(&self, status: ExitStatus, stderr: &str) -> bool {
        self.program.runtime_failed(status, stderr)
    }

    fn check_files(&self) -> Result<()> {
        match self.files.iter().find(|path| !path.exists()) {
            Some(path) => bail!(deleted_in_use(path)),
            None => Ok(()),
        }
    }

    fn missing_function(&self) -> &str {
        &self.missing_function
    }
}
