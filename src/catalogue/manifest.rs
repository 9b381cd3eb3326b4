//! Reads a drill's manifest and lesson from its files, with errors that give the file and the line.

use std::path::Path;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use toml::Spanned;

use super::files::{Files, LESSON, MANIFEST};
use super::mistakes;
use crate::drill::constraints::Constraints;
use crate::drill::{FORMAT, Json, Manifest, Teaching, check_args};
use crate::text;

/// The byte of the manifest at which a fault is, and its cause.
type Fault = (Option<usize>, String);

/// For a built-in drill, whose manifest the tests have checked. `dir` is for error messages.
pub fn parse(files: &Files, dir: &Path) -> Result<Manifest> {
    let text = files.get(MANIFEST).unwrap_or_default();
    let mut manifest: Manifest =
        toml::from_str(text).map_err(|error| describe(locate(error), text, &dir.join(MANIFEST)))?;
    let in_files = mistakes::declared(files, &manifest.signature, dir)?;
    manifest.mistakes.extend(in_files);
    Ok(manifest)
}

/// For a drill that was read from `dir`.
pub fn parse_and_check(files: &Files, dir: &Path) -> Result<Manifest> {
    let text = files.get(MANIFEST).unwrap_or_default();
    check_format(text).map_err(|fault| describe(fault, text, &dir.join(MANIFEST)))?;
    let manifest = parse(files, dir)?;
    check_values(text, &manifest).map_err(|fault| describe(fault, text, &dir.join(MANIFEST)))?;
    Ok(manifest)
}

pub fn parse_teaching(files: &Files, manifest: &Manifest, dir: &Path) -> Result<Teaching> {
    let text = files.get(LESSON).unwrap_or_default();
    let mut teaching: Teaching =
        toml::from_str(text).map_err(|error| describe(locate(error), text, &dir.join(LESSON)))?;
    if teaching.lesson.is_empty() {
        teaching.lesson.clone_from(&manifest.lesson);
    }
    Ok(teaching)
}

/// This comes first, because a newer format may have keys that would be refused as unknown.
fn check_format(text: &str) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Version {
        format: Option<Spanned<u32>>,
    }

    let version: Version = toml::from_str(text).map_err(locate)?;
    let Some(format) = version.format else {
        return Ok(());
    };
    let cause = match *format.get_ref() {
        1..=FORMAT => return Ok(()),
        0 => "the first format is 1".to_owned(),
        newer => format!(
            "it is written in format {newer}, and this etude reads up to format {FORMAT}; install \
             a newer etude"
        ),
    };
    Err((Some(format.span().start), cause))
}

fn check_values(text: &str, manifest: &Manifest) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Positions {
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

    let positions: Positions = toml::from_str(text).map_err(locate)?;
    if !(1..=600).contains(&manifest.par_minutes) {
        return Err((
            Some(positions.par_minutes.span().start),
            "par_minutes must be 1 to 600".to_owned(),
        ));
    }
    if let Err(invalid) = Constraints::parse(&manifest.signature, &manifest.constraints) {
        let line = &positions.constraints[invalid.index];
        return Err((Some(line.span().start), invalid.to_string()));
    }
    if manifest.examples.is_empty() {
        return Err((
            Some(positions.examples.span().start),
            "it needs an example".to_owned(),
        ));
    }
    let cases = positions
        .examples
        .get_ref()
        .iter()
        .chain(&positions.edge_cases)
        .chain(&positions.mistakes);
    for args in cases.flat_map(|case| &case.args) {
        let parsed = Json::parse(&format!("[{args}]")).map_err(|error| error.to_string());
        let checked = parsed.and_then(|parsed| check_args(&manifest.signature, &parsed));
        checked.map_err(|cause| (Some(args.span().start), cause))?;
    }
    Ok(())
}

fn locate(error: toml::de::Error) -> Fault {
    let byte = error.span().map(|span| span.start);
    (byte, error.message().to_owned())
}

fn describe((byte, cause): Fault, text: &str, file: &Path) -> anyhow::Error {
    let line = text::line_at(text, byte);
    anyhow!("{}, line {line}: {cause}", file.display())
}
