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
use crate::process::{
    Crash, Launch, MachineFault, Mode, Program, Runner, Slip, SpareHarness, work_dir,
};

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
    task_file: Option<&'static str>,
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
    let text = &source.cleaned();
    let (source, mut tries) = (Source { text, ..source }, 0);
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
            (None, Err(error)) if is_worth_another_try(&error) => error,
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
                    task_file: source.language.about().task_file,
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

pub fn lint(source: Source, signature: &Signature, tools: &Toolchains) -> Result<Vec<String>> {
    let (dir, text) = (work_dir()?, &source.cleaned());
    (source.language).lint(&Source { text, ..source }.job(signature, dir.path(), tools))
}

/// Does what a check would otherwise wait for: it fills the caches by building the stub, and leaves a
/// harness waiting in the pool. It blocks, and may run on any thread, also during a check.
pub fn warm_up(
    language: &'static dyn Language,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<()> {
    let source = Source {
        language,
        path: &language.about().file_name("stub"),
        text: &language.stub(signature),
    };
    if let Ok(stub) = build(source, signature, tools)?
        && let Some(spare) = stub.into_spare()?
    {
        drop(tools.compiler_pool.take::<SpareHarness>());
        tools.compiler_pool.keep(spare);
    }
    Ok(())
}

/// Leaves another harness waiting after a check, if the language has such harnesses.
pub fn replace_spare(
    language: &'static dyn Language,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<()> {
    match language.about().task_file {
        Some(_) => warm_up(language, signature, tools),
        None => Ok(()),
    }
}

/// Like `build`, with the harness started. Where it can, that is before the build.
pub fn build_and_start(
    source: Source,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<Result<Runner, String>> {
    let spare = (tools.compiler_pool.take()).or_else(|| start_alone(source, signature, tools));
    let mut built = build(source, signature, tools)?;
    if let Ok(code) = &mut built {
        spare.into_iter().for_each(|spare| code.adopt(spare));
        code.start()?;
    }
    Ok(built)
}

/// Whatever goes wrong here goes wrong again in the build, which tries again or reports it.
fn start_alone(source: Source, signature: &Signature, tools: &Toolchains) -> Option<SpareHarness> {
    let task_file = Some(source.language.about().task_file?);
    let dir = work_dir().ok()?;
    let program = source
        .language
        .harness_alone(&source.job(signature, dir.path(), tools));
    let program = ProgramInTempDir {
        program: program.ok()??,
        files: Vec::new(),
        missing_function: String::new(),
        task_file,
        _dir: dir,
    };
    SpareHarness::start(Box::new(program)).ok()?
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
fn is_worth_another_try(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<std::io::Error>();
    error.is::<MachineFault>()
        || cause.is_some_and(|cause| cause.kind() == std::io::ErrorKind::NotFound)
}

fn deleted_in_use(path: &Path) -> String {
    let path = path.display();
    format!("{path} was deleted or changed while it was in use; try again")
}

impl Program for ProgramInTempDir {
    fn launch(&self, mode: Mode) -> Launch {
        self.program.launch(mode)
    }

    fn task_file(&self) -> Option<&'static str> {
        self.task_file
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
