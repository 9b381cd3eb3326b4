//! The compiler, the linker, and the compiled packages that they read.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Go;
use super::packages::{GODS, MODULES};
use super::source::PACKAGES;
use crate::lang::{Job, Language, Tool, Toolchains};
use crate::process::{Launch, MissingLibrary, ToolOutput};

/// etude's own packages, each before those that import it.
const HARNESS: [(&str, &[(&str, &str)]); 3] = [
    (
        "etude/harness",
        &[
            ("cost.go", include_str!("harness/cost.go")),
            ("nodes.go", include_str!("harness/nodes.go")),
            ("decode.go", include_str!("harness/decode.go")),
            ("encode.go", include_str!("harness/encode.go")),
            ("oracles.go", include_str!("harness/oracles.go")),
            ("serve.go", include_str!("harness/serve.go")),
        ],
    ),
    ("etude/fmt", &[("fmt.go", include_str!("fmt/fmt.go"))]),
    ("etude/log", &[("log.go", include_str!("log/log.go"))]),
];
const HARNESS_IMPORTS: [&str; 2] = ["reflect", "runtime/debug"];

/// The file in the cache that holds the folder of the compiler and the linker.
const TOOL_DIR: &str = "tools.txt";

pub struct Toolchain<'a> {
    job: &'a Job<'a>,
    go: Tool,
    tool_dir: PathBuf,
    /// Tells the compiler and the linker where each package is.
    packages: String,
}

pub fn go_tool(tools: &Toolchains) -> Result<Tool> {
    tools.real_tool(Go.about(), &["env", "GOROOT"], "/bin/go")
}

impl<'a> Toolchain<'a> {
    pub fn find(job: &'a Job<'a>) -> Result<Self> {
        let mut toolchain = Self {
            job,
            go: go_tool(job.tools)?,
            tool_dir: PathBuf::new(),
            packages: String::new(),
        };
        let key = (
            &toolchain.go,
            PACKAGES,
            HARNESS_IMPORTS,
            HARNESS,
            toolchain.dwarf(),
        );
        let dir = job.cached("go", key, |dir| toolchain.fill(dir))?;
        toolchain.tool_dir = fs::read_to_string(dir.join(TOOL_DIR))?.into();
        toolchain.packages = package_list(&dir)?;
        Ok(toolchain)
    }

    pub fn compile(&self, files: &[&str]) -> Result<ToolOutput> {
        // Only the learner's `fmt` is the one that can be silenced.
        let config = format!("importmap fmt=etude/fmt\n{}", self.packages);
        self.job.write("compile.cfg", &config)?;
        let launch = tool(&self.tool_dir, "compile", self.job.dir)
            .args(["-p=main", "-e", "-complete", self.dwarf(), "-pack"])
            .args(["-N", "-l"].iter().filter(|_| self.job.for_debugger))
            .args(["-importcfg=compile.cfg", "-o=main.a"])
            .args(files);
        self.job.tools.compile(&launch)
    }

    /// The inner error is the learner's: the program is too large.
    pub fn link(&self) -> Result<Result<PathBuf, String>> {
        self.job.write("link.cfg", &self.packages)?;
        let launch = tool(&self.tool_dir, "link", self.job.dir)
            .args(["-importcfg=link.cfg", "-buildmode=exe"])
            .args(["-s", "-w"].iter().filter(|_| !self.job.for_debugger))
            .args(["-o=main", "main.a"]);
        let ToolOutput {
            succeeded,
            exceeded_a_limit,
            text,
        } = self.job.tools.compile(&launch)?;
        let too_large = text.contains("too much data") || text.contains("symbol too large");
        if !succeeded && (exceeded_a_limit || too_large) {
            return Ok(Err(format!("{text:.2000}")));
        }
        ensure!(
            succeeded,
            "the Go linker failed; free some space, or run `etude doctor`\n{text}"
        );
        Ok(Ok(self.job.output("main")))
    }

    /// Builds the standard and the provided packages that the compiler could not find. Says whether there were any.
    pub fn add_wanted_packages(&mut self, errors: &str) -> Result<bool> {
        let failures = errors.split("could not import ").skip(1);
        let wanted: BTreeSet<&str> = failures.filter_map(|it| it.split(' ').next()).collect();
        let mut added = false;
        for path in wanted {
            ensure!(
                !self.packages.contains(&format!("packagefile {path}=")),
                "the Go cache changed while it was in use; try again\n{errors}"
            );
            if self.is_standard(path) || self.is_provided(path)? {
                let fill = |dir: &Path| self.export(&[path], dir);
                let dir = self.job.cached(
                    "go-package",
                    (&self.go, path, self.dwarf(), MODULES.pinned),
                    fill,
                )?;
                self.packages += &package_list(&dir)?;
                added |= self.packages.contains(&format!("packagefile {path}="));
            }
        }
        Ok(added)
    }

    /// Delve needs debug information for the runtime too, so it gets a cache of its own.
    fn dwarf(&self) -> &'static str {
        match self.job.for_debugger {
            true => "-dwarf=true",
            false => "-dwarf=false",
        }
    }

    fn is_standard(&self, path: &str) -> bool {
        is_package(&self.root().join("src"), path)
    }

    fn is_provided(&self, path: &str) -> Result<bool> {
        let Some(inner) = path.strip_prefix(GODS).and_then(|it| it.strip_prefix('/')) else {
            return Ok(false);
        };
        let missing = || MissingLibrary::new(self.job.about.name, MODULES.titles);
        let gopath = MODULES.find(self.job.tools)?.ok_or_else(missing)?;
        Ok(is_package(&gopath.join("src").join(GODS), inner))
    }

    fn root(&self) -> &Path {
        self.go.program.ancestors().nth(2).unwrap_or(Path::new("/"))
    }

    fn fill(&self, dir: &Path) -> Result<()> {
        let Job { tools, files, .. } = self.job;
        let (title, install) = (self.job.about.title, self.job.about.install);
        ensure!(
            self.is_standard("slices"),
            "this {title} is too old; {install}"
        );
        let tool_dir = tools.prepare(self.job.about, &self.go(dir).args(["env", "GOTOOLDIR"]))?;
        let tool_dir = tool_dir.lines().last().unwrap_or_default();
        files.write(&dir.join(TOOL_DIR), tool_dir)?;
        self.export(&[&PACKAGES[..], &HARNESS_IMPORTS].concat(), dir)?;
        for (path, sources) in HARNESS {
            files.write_all(dir, sources)?;
            files.write(&dir.join("harness.cfg"), &package_list(dir)?)?;
            let launch = tool(Path::new(tool_dir), "compile", dir)
                .args(["-p", path, "-o", &archive_name(path), "-pack"])
                .args(["-complete", self.dwarf(), "-importcfg=harness.cfg"])
                .args(sources.iter().map(|(name, _)| name));
            tools.prepare(self.job.about, &launch)?;
        }
        Ok(())
    }

    /// Leaves these packages and all that they import in `dir`, one archive each.
    fn export(&self, packages: &[&str], dir: &Path) -> Result<()> {
        let format = "-f={{if .Export}}package {{.ImportPath}} {{.Export}}{{end}}";
        let launch = self
            .go(dir)
            .env("GOPATH", MODULES.find(self.job.tools)?.unwrap_or_default())
            .args([
                "list",
                "-export",
                "-deps",
                &format!("-gcflags=all={}", self.dwarf()),
                format,
            ])
            .args(packages);
        let listing = self.job.tools.prepare(self.job.about, &launch)?;
        let exports = listing.lines().filter_map(|it| it.strip_prefix("package "));
        for (path, archive) in exports.filter_map(|export| export.split_once(' ')) {
            fs::rename(archive, dir.join(archive_name(path)))
                .with_context(|| format!("cannot keep the Go package {path}"))?;
        }
        Ok(fs::remove_dir_all(dir.join("build"))?)
    }

    /// The `go` command, cut off from the learner's settings, modules and the network.
    fn go(&self, dir: &Path) -> Launch {
        Launch::new(&self.go.program, dir)
            .env("HOME", "")
            .env("GOROOT", self.root())
            .env("GOCACHE", dir.join("build"))
            .env("GOENV", "off")
            .env("GO111MODULE", "off")
            .env("GOTOOLCHAIN", "local")
            .env("CGO_ENABLED", "0")
            .env("GOGC", "400")
    }
}

/// With no `HOME`, a tool writes no telemetry. It ends too soon to need a garbage collector.
fn tool(tool_dir: &Path, name: &str, dir: &Path) -> Launch {
    Launch::new(tool_dir.join(name), dir)
        .env("HOME", "")
        .env("GOGC", "off")
        .env("GOMEMLIMIT", "1GiB")
}

fn is_package(sources: &Path, path: &str) -> bool {
    let is_public = |part: &str| {
        !["", "cmd", "internal", "vendor", "testdata", "builtin"].contains(&part)
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let mut files = fs::read_dir(sources.join(path))
        .into_iter()
        .flatten()
        .flatten();
    path.split('/').all(is_public)
        && files.any(|file| file.path().extension().is_some_and(|it| it == "go"))
}

fn archive_name(path: &str) -> String {
    format!("{}.a", path.replace('/', "+"))
}

fn package_list(dir: &Path) -> Result<String> {
    let mut list = String::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".a") {
            let (path, archive) = (name.replace('+', "/"), entry.path());
            list += &format!("packagefile {path}={}\n", archive.display());
        }
    }
    Ok(list)
}
