//! Finds toolchains and runs them.

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::files::{Stamp, age, stamp};
use super::{About, CompilerPool, LANGUAGES, Language};
use crate::process::{
    COMPILE_LIMIT, Cancel, Launch, MissingLibrary, ToolOutput, run_tool, work_dir,
};

const PREPARE_LIMIT: Duration = Duration::from_secs(170);
/// A version manager may be switched to another version at any time.
const RESOLVE_AGAIN_AFTER: Duration = Duration::from_secs(60 * 60);

/// Shows that a cache with this name is being made, until what it returns is dropped.
pub type Progress = Arc<dyn Fn(&str) -> Box<dyn Any> + Send + Sync>;

#[derive(Clone)]
pub struct Toolchains {
    pub cache: PathBuf,
    /// The learner's own command lines, by language.
    pub commands: BTreeMap<String, String>,
    pub cancel: Cancel,
    pub progress: Option<Progress>,
    pub compiler_pool: CompilerPool,
    /// Whether to build without the checks that LeetCode does not make.
    pub as_on_leetcode: bool,
}

/// A compiler or an interpreter. Its hash changes when it is upgraded.
#[derive(Debug, Clone, Hash)]
pub struct Tool {
    pub program: PathBuf,
    /// The learner's own flags.
    pub args: Vec<String>,
    stamp: Option<Stamp>,
}

impl Tool {
    pub fn new(program: PathBuf, args: Vec<String>) -> Self {
        let stamp = stamp(&program);
        Self {
            program,
            args,
            stamp,
        }
    }

    pub fn launch(&self, dir: &Path) -> Launch {
        Launch::new(&self.program, dir).args(&self.args)
    }
}

impl Toolchains {
    /// Keeps compilers that are slow to start running for as long as this value or a clone lives.
    pub fn with_compiler_pool(self) -> Self {
        Self {
            compiler_pool: CompilerPool::enabled(),
            ..self
        }
    }

    /// The command from the config, or else the first of the language's programs on `PATH`.
    pub fn tool(&self, about: &About) -> Result<Tool> {
        let About {
            name,
            title,
            install,
            ..
        } = about;
        let Some(line) = self.commands.get(*name) else {
            let program = about
                .programs
                .iter()
                .find_map(|program| which::which(program).ok());
            let wanted = about.programs[0];
            let program = program.with_context(|| {
                format!("{title} needs `{wanted}`, which is not on PATH; {install}")
            })?;
            return Ok(Tool::new(program, Vec::new()));
        };
        let advice = format!("change it with `etude config commands.{name} COMMAND`");
        let words = shlex::split(line).unwrap_or_default();
        let Some((program, args)) = words.split_first() else {
            bail!("the command for {title}, {line:?}, is empty or has an open quote; {advice}");
        };
        let found = which::which(program).map_err(|_| {
            anyhow!("`{program}`, the command for {title}, is not installed; {advice}")
        })?;
        Ok(Tool::new(std::path::absolute(found)?, args.to_vec()))
    }

    pub fn installed(&self) -> Vec<&'static dyn Language> {
        let mut installed = LANGUAGES.to_vec();
        installed.retain(|language| self.tool(language.about()).is_ok());
        installed
    }

    /// The program behind a version manager's shim, which is slow and may not run confined.
    /// Run with `probe`, the shim prints a path. That path followed by `suffix` is the program.
    pub fn real_tool(&self, about: &About, probe: &[&str], suffix: &str) -> Result<Tool> {
        let shim = self.tool(about)?;
        let selectors = ["PYENV_VERSION", "RUSTUP_TOOLCHAIN", "PATH"].map(env::var_os);
        let remembered = self.cache_path(&format!("{}-program", about.name), (&shim, selectors));
        // `+nightly` is for rustup alone.
        let args = shim
            .args
            .iter()
            .filter(|arg| !arg.starts_with('+'))
            .cloned()
            .collect();
        if let Ok(path) = fs::read_to_string(&remembered)
            && Path::new(&path).is_file()
            && age(&remembered).is_some_and(|age| age < RESOLVE_AGAIN_AFTER)
        {
            return Ok(Tool::new(path.into(), args));
        }
        let mut command = Command::new(&shim.program);
        let output = command
            .args(&shim.args)
            .args(probe)
            .current_dir("/")
            .stdin(Stdio::null())
            .output();
        let broken = |why: &str| {
            let (program, install) = (shim.program.display(), about.install);
            anyhow!("{program} does not work ({}); {install}", why.trim())
        };
        let output = output.map_err(|error| broken(&error.to_string()))?;
        let path = format!("{}{suffix}", String::from_utf8_lossy(&output.stdout).trim());
        if !output.status.success() || !Path::new(&path).is_file() {
            return Err(broken(&format!(
                "{} {}",
                output.status,
                String::from_utf8_lossy(&output.stderr)
            )));
        }
        // A failure here only costs time: a path that is missing or cut short is looked up again.
        let _ = fs::create_dir_all(&self.cache).and_then(|()| fs::write(&remembered, &path));
        Ok(Tool::new(path.into(), args))
    }

    /// The first line that the program prints about itself.
    pub fn version(&self, tool: &Tool) -> Option<String> {
        let dir = work_dir().ok()?;
        // A version manager's shim needs its own variables.
        let variables =
            env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value)));
        let launch = variables.fold(tool.launch(dir.path()), |launch, (name, value)| {
            launch.env(&name, value)
        });
        let launch = launch.env("TMPDIR", dir.path());
        ["--version", "version"].into_iter().find_map(|word| {
            let output = self
                .compile(&launch.clone().arg(word))
                .ok()
                .filter(|output| output.succeeded)?;
            // A JVM first says which options it took from the environment.
            let mut lines = output
                .text
                .lines()
                .filter(|line| !line.contains("Picked up "));
            lines.next().map(str::to_owned)
        })
    }

    /// Fails unless the language has its toolchain, and any packages that all its code needs.
    pub fn ensure_ready(&self, language: &dyn Language) -> Result<()> {
        self.tool(language.about())?;
        match language.packages().filter(|_| language.needs_packages()) {
            Some(packages) if packages.find(self)?.is_none() => {
                Err(MissingLibrary::new(language.about().name, packages.titles).into())
            }
            _ => Ok(()),
        }
    }

    /// Runs a compiler on the learner's code.
    pub fn compile(&self, launch: &Launch) -> Result<ToolOutput> {
        run_tool(launch, COMPILE_LIMIT, &self.cancel)
    }

    /// Runs a tool on etude's own code, where a failure means a broken toolchain.
    pub fn prepare(&self, about: &About, launch: &Launch) -> Result<String> {
        let ToolOutput {
            succeeded, text, ..
        } = run_tool(launch, PREPARE_LIMIT, &self.cancel)?;
        let About { title, install, .. } = about;
        ensure!(
            succeeded,
            "the {title} toolchain cannot build etude's harness; {install}\n{text}"
        );
        Ok(text)
    }

    pub(super) fn cache_path(&self, name: &str, key: impl Hash) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        self.cache.join(format!("{name}-{:016x}", hasher.finish()))
    }

    pub(super) fn show_progress(&self, name: &str) -> Option<Box<dyn Any>> {
        self.progress.as_ref().map(|progress| progress(name))
    }
}
