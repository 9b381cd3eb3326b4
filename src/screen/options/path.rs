//! A path that is typed into the form, with no shell to expand or complete it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::config::expand_home;

/// The path without the quotes or backslashes that a terminal adds when a file is dropped on it.
pub fn unquoted(typed: &str) -> String {
    let exists = expand_home(typed).is_some_and(|path| path.exists());
    match shlex::split(typed).as_deref() {
        Some([path]) if !exists => path.clone(),
        _ => typed.to_owned(),
    }
}

pub fn folder(typed: &str) -> Result<PathBuf> {
    let path = expand_home(&unquoted(typed)).unwrap_or_default();
    ensure!(
        path.is_dir(),
        "there is no folder {typed}; give the one that holds your solutions, or none"
    );
    Ok(path)
}

/// Adds what all the names that start this way have in common, and a slash after a folder's.
pub fn complete(typed: &mut String) {
    let (folder, start) = typed.split_at(typed.rfind('/').map_or(0, |slash| slash + 1));
    let folder = expand_home(folder).unwrap_or_else(|| ".".into());
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let endings = entries.filter_map(|entry| {
        let ending = entry.file_name().to_str()?.strip_prefix(start)?.to_owned();
        Some(ending + if entry.path().is_dir() { "/" } else { "" })
    });
    let shared = endings.reduce(|one, other| {
        let pairs = one.chars().zip(other.chars());
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
    });
    typed.push_str(&shared.unwrap_or_default());
}
