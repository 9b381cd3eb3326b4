//! The learner's own drills: a folder each, with a manifest and a Python reference.

mod cases;
mod draws;
mod scaffold;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Error, Result, anyhow, ensure};
use serde::Deserialize;
use toml::Spanned;

pub use scaffold::scaffold;

use super::Drill;
use crate::drill::constraints::Constraints;
use crate::drill::{CaseSource, Json, Manifest, check_args};
use crate::lang::{self, Python, Source, Toolchains};
use crate::process::Runner;
use crate::text;

pub struct OwnDrill {
    dir: PathBuf,
    pub manifest: Manifest,
    /// By file extension.
    pub solutions: BTreeMap<String, String>,
}

pub struct BrokenDrill {
    pub id: String,
    error: Error,
}

pub fn load(folder: &Path) -> (Vec<Drill>, Vec<BrokenDrill>) {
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
        match check_id(&id).and_then(|()| OwnDrill::load(dir)) {
            Ok(own) => drills.push(Drill::own(id, "own".to_owned(), own)),
            Err(error) => broken.push(BrokenDrill { id, error }),
        }
    }
    (drills, broken)
}

impl OwnDrill {
    fn load(dir: PathBuf) -> Result<Self> {
        let file = dir.join("drill.toml");
        let text = read(&file)?.unwrap_or_default();
        let manifest = parse(&text).map_err(|(byte, cause)| {
            anyhow!(
                "{}, line {}: {cause}",
                file.display(),
                text::line_at(&text, byte)
            )
        })?;
        let mut solutions = BTreeMap::new();
        for language in lang::LANGUAGES {
            let extension = language.about().extensions[0];
            let solution = read(&dir.join(language.about().file_name("solution")))?;
            solutions.extend(solution.map(|solution| (extension.to_owned(), solution)));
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

    pub fn cases(&self, tools: &Toolchains) -> Result<Box<dyn CaseSource>> {
        let path = self.dir.join("cases.py");
        let script = cases::Script::start(&path, read(&path)?.as_deref(), &self.manifest, tools)?;
        Ok(Box::new(script))
    }

    /// Runs the reference, or an edited copy of it.
    pub fn runner(&self, text: &str, tools: &Toolchains) -> Result<Runner> {
        let source = Source {
            language: &Python,
            path: &self.dir.join("solution.py"),
            text,
        };
        lang::build(source, &self.manifest.signature, tools)?.map_err(Error::msg)
    }
}

impl fmt::Display for BrokenDrill {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "your drill {} is left out until this is mended: {:#}",
            self.id, self.error
        )
    }
}

/// An id names files and is typed in commands, and a number would be taken for LeetCode's.
fn check_id(id: &str) -> Result<()> {
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_');
    ensure!(
        id.len() <= 100
            && id.chars().all(is_plain)
            && !id.starts_with(['-', '_'])
            && id.contains(char::is_alphabetic),
        "{id:?} cannot be an id; use lowercase words with hyphens between, as in my-drill-2"
    );
    Ok(())
}

fn read(path: &Path) -> Result<Option<String>> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = text::decode(&bytes).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Some(text))
}

/// `Err` holds the byte at which the fault is, and its cause.
fn parse(text: &str) -> Result<Manifest, (Option<usize>, String)> {
    #[derive(Deserialize)]
    struct Places {
        par_minutes: Spanned<u32>,
        #[serde(default)]
        constraints: Vec<Spanned<String>>,
        examples: Spanned<Vec<Case>>,
        #[serde(default)]
        edge_cases: Vec<Case>,
        #[serde(default)]
        mistakes: Vec<Case>,
    }
    #[derive(Deserialize)]
    struct Case {
        args: Option<Spanned<String>>,
    }

    let located = |error: toml::de::Error| {
        (
            error.span().map(|span| span.start),
            error.message().to_owned(),
        )
    };
    let manifest: Manifest = toml::from_str(text).map_err(located)?;
    let places: Places = toml::from_str(text).map_err(located)?;
    if !(1..=600).contains(&manifest.par_minutes) {
        return Err((
            Some(places.par_minutes.span().start),
            "par_minutes must be 1 to 600".to_owned(),
        ));
    }
    if let Err(invalid) = Constraints::parse(&manifest.signature, &manifest.constraints) {
        let line = &places.constraints[invalid.index];
        return Err((Some(line.span().start), invalid.to_string()));
    }
    if manifest.examples.is_empty() {
        return Err((
            Some(places.examples.span().start),
            "it needs an example".to_owned(),
        ));
    }
    let cases = places
        .examples
        .get_ref()
        .iter()
        .chain(&places.edge_cases)
        .chain(&places.mistakes);
    for args in cases.flat_map(|case| &case.args) {
        let parsed = Json::parse(&format!("[{args}]")).map_err(|error| error.to_string());
        let checked = parsed.and_then(|parsed| check_args(&manifest.signature, &parsed));
        checked.map_err(|cause| (Some(args.span().start), cause))?;
    }
    Ok(manifest)
}
