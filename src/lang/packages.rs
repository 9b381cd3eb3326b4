//! The libraries that LeetCode gives a language. They are downloaded only when the learner says so, by
//! the language's own package manager, into the cache.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{Tool, Toolchains};

const SHOWN_LINES: usize = 12;

pub struct Packages {
    /// Names their folder in the cache.
    pub name: &'static str,
    /// What they are, as a sentence would list them.
    pub titles: &'static str,
    /// Each with its version, as the package manager spells it.
    pub pinned: &'static [&'static str],
    /// A file that an installation has.
    pub sign: &'static str,
    /// The compiler, where what is installed works only with the one that built it.
    pub built_by: fn(&Toolchains) -> Result<Option<Tool>>,
    /// Installs them into an empty folder, which is then moved.
    pub fill: fn(&Installer) -> Result<()>,
}

pub struct Installer<'a> {
    pub dir: &'a Path,
    pub tools: &'a Toolchains,
}

impl Packages {
    /// Their folder, if they are installed.
    pub fn find(&self, tools: &Toolchains) -> Result<Option<PathBuf>> {
        Ok(Some(self.folder(tools)?).filter(|dir| dir.join(self.sign).exists()))
    }

    pub fn offer(&self) -> String {
        format!("Download {} for this code?", self.titles)
    }

    /// It replaces what is there, which may be damaged.
    pub fn install(&self, tools: &Toolchains) -> Result<()> {
        let (folder, cache) = (self.folder(tools)?, &tools.cache);
        let _progress = tools.show_progress(self.name);
        let unwritable = || {
            format!(
                "cannot write to {}; free some space, or set ETUDE_CACHE",
                cache.display()
            )
        };
        fs::create_dir_all(cache).with_context(unwritable)?;
        let fresh =
            tempfile::TempDir::with_prefix_in("installing-", cache).with_context(unwritable)?;
        let dir = &std::path::absolute(fresh.path())?;
        (self.fill)(&Installer { dir, tools })
            .with_context(|| format!("cannot install {}", self.titles))?;
        let _ = fs::remove_dir_all(&folder);
        // Another etude may have installed them meanwhile.
        let moved = fs::rename(dir, &folder);
        self.find(tools)?
            .map_or_else(|| moved.with_context(unwritable), |_| Ok(()))
    }

    fn folder(&self, tools: &Toolchains) -> Result<PathBuf> {
        let key = (self.pinned, (self.built_by)(tools)?);
        Ok(std::path::absolute(tools.cache_path(self.name, key))?)
    }
}

impl Installer<'_> {
    /// A package manager in the folder of `tool`, or else on `PATH`.
    pub fn manager(&self, name: &str, tool: &Tool) -> Result<Command> {
        let beside = Some(tool.program.with_file_name(name)).filter(|it| it.is_file());
        let program = beside.or_else(|| which::which(name).ok());
        Ok(Command::new(program.with_context(|| {
            format!("`{name}` is not on PATH; install it first")
        })?))
    }

    /// It runs unconfined and with the learner's environment, which says how to reach their registry.
    pub fn run(&self, command: &mut Command) -> Result<()> {
        let log_path = self.dir.join("install.log");
        let log = File::create(&log_path)?;
        command.current_dir(self.dir).stdin(Stdio::null());
        let mut child = command.stdout(log.try_clone()?).stderr(log).spawn()?;
        let status = loop {
            if let Some(status) = child.try_wait()? {
                break status;
            }
            if let Err(cancelled) = self.tools.cancel.check() {
                child.kill().and_then(|()| child.wait())?;
                return Err(cancelled);
            }
            thread::sleep(Duration::from_millis(20));
        };
        let said = String::from_utf8_lossy(&fs::read(log_path)?).into_owned();
        let lines = Vec::from_iter(said.lines());
        let last = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
        let program = command.get_program().display();
        ensure!(
            status.success(),
            "{program} failed; check that it can reach its registry\n{last}"
        );
        Ok(())
    }
}
