//! The languages: for each a stub, a harness and a toolchain. None of them knows a drill.

pub mod adapt;
mod build;
mod c;
mod cache;
mod compiler_pool;
mod cpp;
mod crash;
mod debugger;
mod describe;
mod files;
mod go;
mod java;
mod javascript;
mod literals;
mod locate;
mod native;
mod node;
mod oracle;
mod packages;
mod pasted;
mod python;
pub mod rust;
mod scan;
mod shortcuts;
mod steps;
mod time_limits;
mod too_new;
mod toolchains;
mod typescript;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

pub use build::{Source, build, build_and_start, lint, replace_spare, warm_up};
pub use compiler_pool::CompilerPool;
pub use debugger::{Debugger, DebuggerSession};
pub use packages::Packages;
pub use python::Python;
pub use steps::{ItemsKind, Step, StepEvent, Steps, TracedNode, TracedValue};
pub use time_limits::TimeLimits;
pub use toolchains::{Tool, Toolchains};

use self::files::TrackedFiles;
use self::node::{Definitions, Node};
use self::oracle::Oracle;
use self::shortcuts::Library;
use self::too_new::Feature;
use crate::drill::{Notation, Signature};
use crate::process::{Launch, Program};

/// In the order in which a language is chosen for a learner who has set none.
pub const LANGUAGES: &[&dyn Language] = &[
    &Python,
    &rust::Rust,
    &cpp::Cpp,
    &java::Java,
    &javascript::JavaScript,
    &typescript::TypeScript,
    &go::Go,
    &c::C,
];

pub trait Language: Sync {
    fn about(&self) -> &'static About;

    /// Reads the files that `etude import` finds.
    fn adapter(&self) -> &'static dyn adapt::Adapter {
        &adapt::Unchanged
    }

    fn library(&self) -> &'static Library;

    /// The libraries that LeetCode gives it, beyond its own.
    fn packages(&self) -> Option<&'static Packages> {
        None
    }

    /// Whether no code runs without those.
    fn needs_packages(&self) -> bool {
        false
    }

    /// What LeetCode's toolchain has, and an older one lacks.
    fn new_features(&self) -> &'static [Feature] {
        &[]
    }

    /// If this report of a crash comes from a check that LeetCode does not make, the remark for code
    /// that is right without it. `Toolchains::as_on_leetcode` leaves such checks out.
    fn excuse(&self, _source: &str, _report: &str) -> Option<&'static str> {
        None
    }

    /// Sentences on the code that cost nothing, from a tool that may be slow.
    fn lint(&self, _job: &Job) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Code with LeetCode's names and types that compiles, fails the cases, and draws no
    /// warning from a language server.
    fn stub(&self, signature: &Signature) -> String;

    /// The names and contents of the files that make a language server understand this file.
    fn project_files(&self, _file_name: &str) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// `Err` means a fault of the toolchain or the machine, never of the code.
    fn build(&self, job: &Job) -> Result<Build>;

    /// Its harness with no code yet, where that is worth starting while the compiler runs.
    fn harness_alone(&self, _job: &Job) -> Result<Option<Box<dyn Program>>> {
        Ok(None)
    }

    /// The usual debugger, set to start `harness` and to stop in the learner's function.
    fn debugger(&self, job: &Job, harness: &Launch) -> Result<Debugger>;
}

pub struct About {
    /// The name in JSON, in the config and after `--lang`.
    pub name: &'static str,
    /// The name in a sentence.
    pub title: &'static str,
    /// New files get the first.
    pub extensions: &'static [&'static str],
    /// Starts a line comment.
    pub comment: &'static str,
    /// The programs to look for on `PATH`, best first.
    pub programs: &'static [&'static str],
    /// How to install the toolchain, as the end of a sentence.
    pub install: &'static str,
    pub time_limits: TimeLimits,
    pub notation: Notation,
    /// Whether its harness has `Mode::Trace`.
    pub can_trace: bool,
    /// Whether a list's nodes move like any value, so that no caller could tell a copy.
    pub moves_nodes: bool,
    /// Whether `Language::lint` may find anything.
    pub has_linter: bool,
    /// The file from which its harness reads the code, unless that is compiled into the harness.
    pub task_file: Option<&'static str>,
}

/// One file to build.
pub struct Job<'a> {
    pub about: &'static About,
    pub signature: &'a Signature,
    /// Decoded, with `\n` line ends.
    pub source: &'a str,
    /// The name that errors give the file. It need not exist.
    pub path: &'a Path,
    /// The message for a file that lacks the function or the class.
    pub missing_function: &'a str,
    /// An empty temp folder that lasts as long as the program.
    pub dir: &'a Path,
    /// Whether to leave out optimisation, and keep all that a debugger shows.
    pub for_debugger: bool,
    /// Every file is written through this.
    files: TrackedFiles,
    pub tools: &'a Toolchains,
}

pub enum Build {
    Ready(Box<dyn Program>),
    /// A compile error, with the message for the learner.
    Rejected(String),
}

impl About {
    pub fn file_name(&self, stem: &str) -> PathBuf {
        format!("{stem}.{}", self.extensions[0]).into()
    }
}

impl Job<'_> {
    /// Writes a file in the job's folder, and returns its path.
    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.dir.join(name);
        self.files.write(&path, text).map(|()| path)
    }

    /// The path of a file that a tool has just written in the job's folder.
    fn output(&self, name: &str) -> PathBuf {
        let path = self.dir.join(name);
        self.files.track_as_it_is(path.clone());
        path
    }

    /// Copies a file into the job's folder, and returns the path of the copy.
    fn copy_from(&self, dir: &Path, name: &str) -> Result<PathBuf> {
        let copy = self.dir.join(name);
        self.files.copy(&dir.join(name), &copy).map(|()| copy)
    }
}

/// By name or by extension.
pub fn find(name: &str) -> Result<&'static dyn Language> {
    let wanted = name.to_lowercase();
    let is_it = |about: &About| {
        about.name == wanted
            || about.title.to_lowercase() == wanted
            || about.extensions.contains(&&*wanted)
    };
    let found = LANGUAGES.iter().find(|language| is_it(language.about()));
    found
        .copied()
        .ok_or_else(|| anyhow!("unknown language {name:?}; use one of {}", choices()))
}

pub fn of_file(path: &Path) -> Result<&'static dyn Language> {
    find(&path.extension().unwrap_or_default().to_string_lossy()).map_err(|_| {
        let (path, names) = (path.display(), choices());
        anyhow!(
            "cannot tell the language of {path} from its extension; add --lang with one of {names}"
        )
    })
}

pub fn names() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|language| language.about().name)
}

fn choices() -> String {
    Vec::from_iter(names()).join(", ")
}

/// Adds an underscore to a keyword. A learner's own drill may name a parameter with any of them.
fn escape_keyword(name: &str, keywords: &str) -> String {
    let is_keyword = keywords.split(' ').any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}
