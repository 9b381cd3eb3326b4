//! Offers to install a library that a command has found missing.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Error, Result};

use super::{Context, Exit};
use crate::lang;
use crate::process::MissingLibrary;

impl Context {
    /// Gives the error back, unless someone at a terminal accepts. The command then starts again.
    pub(super) fn offer_to_install(&self, error: Error) -> Result<Exit> {
        let can_ask = !self.json && io::stdin().is_terminal() && io::stderr().is_terminal();
        let missing = error.downcast_ref::<MissingLibrary>().filter(|_| can_ask);
        let packages = missing.and_then(|it| lang::find(&it.language).ok()?.packages());
        let Some(packages) = packages else {
            return Err(error);
        };
        // The handler for Ctrl-C would leave the question waiting.
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
            // SAFETY: the default action needs no handler to stay valid.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        write!(io::stderr(), "{} [y/N] ", packages.offer())?;
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        if !["y", "yes"].contains(&&*answer.trim().to_lowercase()) {
            return Err(error);
        }
        packages.install(&self.toolchains()?)?;
        Err(Command::new(env::current_exe()?)
            .args(env::args_os().skip(1))
            .exec()
            .into())
    }
}
