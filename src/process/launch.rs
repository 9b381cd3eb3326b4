//! How to start a process.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use super::ulimit;

/// A command that runs in its own process group, with a clean environment and no standard input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Launch {
    pub(super) program: PathBuf,
    pub(super) args: Vec<OsString>,
    pub(super) env: Vec<(OsString, OsString)>,
    pub(super) dir: PathBuf,
    pub(super) stack_bytes: Option<u64>,
    pub(super) heap_full_at: Option<u64>,
}

/// What a child is for, which decides how tightly it is confined.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It only reads the learner's code.
    Compiler,
    /// It runs that code.
    Harness,
}

impl Launch {
    /// `dir` is the working folder, `TMPDIR`, and the only place where the process may write.
    pub fn new(program: impl Into<PathBuf>, dir: &Path) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            dir: dir.to_owned(),
            stack_bytes: None,
            heap_full_at: None,
        }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let args = args.into_iter();
        self.args.extend(args.map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name.into(), value.as_ref().to_owned()));
        self
    }

    /// The program and its arguments.
    pub fn words(&self) -> Vec<OsString> {
        let program = [self.program.clone().into()].into_iter();
        program.chain(self.args.iter().cloned()).collect()
    }

    /// Another program with no arguments yet, in the same folder and environment.
    pub fn with_program(&self, program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            ..self.clone()
        }
    }

    /// Runs it as a shell would: on the terminal, unconfined and with no limit on time. That is only
    /// for a debugger, which needs the calls and sockets that confinement refuses.
    pub fn run_on_terminal(&self) -> io::Result<ExitStatus> {
        let (mut command, stack_bytes) = (Command::new(&self.program), self.stack_bytes);
        command.args(&self.args).current_dir(&self.dir);
        command.envs(self.env.iter().cloned());
        let prepare = move || {
            ulimit::set_for_child(stack_bytes);
            Ok(())
        };
        // SAFETY: `prepare` makes system calls only; it neither allocates nor locks.
        unsafe { command.pre_exec(prepare) }.status()
    }

    /// The main thread's stack, where the system allows that much.
    pub fn stack_mib(mut self, mib: u64) -> Self {
        self.stack_bytes = Some(mib << 20);
        self
    }

    /// For a runtime that slows down as its heap fills: a case that runs out of time with this
    /// much memory in use has run out of memory.
    pub fn heap_full_at_mib(mut self, mib: u64) -> Self {
        self.heap_full_at = Some(mib << 20);
        self
    }
}
