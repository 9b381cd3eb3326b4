//! Finds the files of code under a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::lang;
use crate::process::Cancel;

const MOST_FILES: usize = 20_000;

/// Folders of dependencies and of build output.
const SKIPPED_FOLDERS: [&str; 5] = [
    "node_modules",
    "target",
    "__pycache__",
    "venv",
    "site-packages",
];

/// The extensions of LeetCode's other languages. Such files are reported, though they cannot run.
const OTHER_EXTENSIONS: &str = "cs dart erl ex kt php rb rkt scala sql swift";

/// Their paths within the folder, in order. Links to folders are not followed.
pub fn code_files(folder: &Path, cancel: &Cancel) -> Result<Vec<PathBuf>> {
    let name = folder.display();
    fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {name}; check its path and its mode"))?;
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry)) {
        cancel.check()?;
        let path = match entry {
            Ok(entry) if is_code(entry.path()) && entry.path().is_file() => entry.into_path(),
            Ok(_) => continue,
            // Reading it as a file fails too, which puts it in the report.
            Err(error) => error.path().unwrap_or(folder).to_owned(),
        };
        files.push(path.strip_prefix(folder)?.to_owned());
        ensure!(
            files.len() <= MOST_FILES,
            "{name} has over {MOST_FILES} files of code; name the folder that holds your solutions"
        );
    }
    Ok(files)
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    // The editor plugins keep solutions in `.leetcode` unless they are told otherwise.
    (name.starts_with('.') && name != ".leetcode") || SKIPPED_FOLDERS.contains(&&*name)
}

pub fn is_code(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    lang::of_file(path).is_ok() || OTHER_EXTENSIONS.split(' ').any(|it| extension == it)
}
