//! The learner's own drills: a folder each, with a manifest and a Python reference.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Error, Result, ensure};

use super::Drill;
use crate::drill::{CaseSource, Dice, Draw, Json, Large, Manifest, Validity};
use crate::lang::{self, Python, Source, Toolbox};
use crate::process::Runner;
use crate::text;

pub struct Own {
    dir: PathBuf,
    pub manifest: Manifest,
    /// By file extension.
    pub solutions: BTreeMap<String, String>,
}

pub struct Broken {
    pub id: String,
    error: Error,
}

/// The cases of a drill that has only those in its manifest.
struct WrittenOnly;

pub fn load(folder: &Path) -> (Vec<Drill>, Vec<Broken>) {
    let (mut drills, mut broken) = (Vec::new(), Vec::new());
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut dirs: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    dirs.sort();
    for dir in dirs
        .into_iter()
        .filter(|dir| dir.join("drill.toml").exists())
    {
        let id = dir
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        match Own::load(dir) {
            Ok(own) => drills.push(Drill::own(id, "own".to_owned(), own)),
            Err(error) => broken.push(Broken { id, error }),
        }
    }
    (drills, broken)
}

impl Own {
    fn load(dir: PathBuf) -> Result<Self> {
        let read = |path: &Path| {
            let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()));
            bytes.map(|bytes| text::decode(&bytes))
        };
        let file = dir.join("drill.toml");
        let manifest = toml::from_str(&read(&file)?).with_context(|| file.display().to_string())?;
        let mut solutions = BTreeMap::new();
        for language in lang::LANGUAGES {
            let extension = language.about().extensions[0];
            let path = dir.join(format!("solution.{extension}"));
            if path.exists() {
                solutions.insert(extension.to_owned(), read(&path)?);
            }
        }
        ensure!(
            solutions.contains_key("py"),
            "{} has no solution.py",
            dir.display()
        );
        Ok(Self {
            dir,
            manifest,
            solutions,
        })
    }

    pub fn cases(&self, _tools: &Toolbox) -> Result<Box<dyn CaseSource>> {
        Ok(Box::new(WrittenOnly))
    }

    /// Runs the reference, or an edited copy of it.
    pub fn runner(&self, text: &str, tools: &Toolbox) -> Result<Runner> {
        let source = Source {
            language: &Python,
            path: &self.dir.join("solution.py"),
            text,
        };
        lang::build(source, &self.manifest.signature, tools)?.map_err(Error::msg)
    }
}

impl fmt::Display for Broken {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "your drill {} cannot be loaded until this is mended: {:#}",
            self.id, self.error
        )
    }
}

impl CaseSource for WrittenOnly {
    fn generated(&self) -> usize {
        0
    }

    fn generate(&self, _draw: &mut Draw) -> Result<Json> {
        anyhow::bail!("this drill has no generator")
    }

    fn large(&self, _dice: &mut Dice) -> Result<Vec<Large>> {
        Ok(Vec::new())
    }

    fn valid(&self, _args: &Json) -> Result<Validity> {
        Ok(Ok(()))
    }

    fn brute(&self, _args: &Json) -> Result<Option<Json>> {
        Ok(None)
    }

    fn check(&self, _args: &Json, _expected: &Json, _got: &Json) -> Result<Option<Validity>> {
        Ok(None)
    }
}
