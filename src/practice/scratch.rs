//! The file that the learner fills in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chrono::{DateTime, Utc};

use super::{heading, statement};
use crate::atomic;
use crate::drill::Manifest;
use crate::lang::Language;
use crate::store::Moment;

const WIDTH: usize = 76;

/// Each file has a folder of its own, since a language server takes a folder for one project.
pub fn path(scratch: &Path, folder: &str, language: &dyn Language) -> PathBuf {
    let about = language.about();
    scratch
        .join(folder)
        .join(about.name)
        .join(about.file_name("solution"))
}

/// The statement as comments, then the stub.
pub fn fresh(manifest: &Manifest, language: &dyn Language, interview: bool) -> String {
    let mut text = statement(manifest, WIDTH);
    if !interview {
        text = format!("{}\n\n{text}", heading(manifest));
    }
    let mark = language.about().comment;
    let comments = text
        .lines()
        .map(|line| format!("{mark} {}", inert(line)).trim_end().to_owned());
    format!(
        "{}\n\n{}",
        Vec::from_iter(comments).join("\n"),
        language.stub(&manifest.signature)
    )
}

pub fn write(path: &Path, code: &str) -> Result<()> {
    atomic::replace(path, code.as_bytes()).with_context(|| cannot_write(path))
}

/// Adds the files that a language server needs. One that is there may be the learner's.
pub fn furnish(path: &Path, language: &dyn Language) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    for (name, content) in language.project_files(&name) {
        let file = path.with_file_name(name);
        if !file.exists() {
            write(&file, &content)?;
        }
    }
    Ok(())
}

/// Frees the name of a file that cannot be read into the database, and returns its new one.
pub fn move_aside(path: &Path) -> Result<PathBuf> {
    let free = atomic::free_name(|n| path.with_added_extension(format!("kept-{n}")));
    fs::rename(path, &free).with_context(|| cannot_write(path))?;
    Ok(free)
}

pub fn saved_at(path: &Path) -> Option<Moment> {
    let modified = fs::metadata(path).and_then(|file| file.modified()).ok()?;
    let since_1970 = modified.duration_since(std::time::UNIX_EPOCH);
    let milliseconds = since_1970.ok()?.as_millis().try_into().ok()?;
    Some(DateTime::<Utc>::from_timestamp_millis(milliseconds)?.fixed_offset())
}

/// Disarms what some compiler acts on even in a comment: Java's `\u`, Python's `coding:`, the line
/// separators of JavaScript, and C's backslash at the end of a line.
fn inert(line: &str) -> String {
    let line = line.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    );
    let line = line.replace("\\u", "\\ u").replace("coding:", "coding :");
    if line.trim_end().ends_with('\\') {
        line + " ."
    } else {
        line
    }
}

fn cannot_write(path: &Path) -> String {
    let path = path.display();
    format!("cannot write {path}; check that its folder is writable and the disk has room")
}
