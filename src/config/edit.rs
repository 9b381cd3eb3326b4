//! Changes one setting and leaves the rest of the file, comments included, as it is.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, TableLike};

use super::{Key, line_at, read, syntax_error};
use crate::atomic;

/// Checks the value as typed and saves it. Other settings may be invalid, since this is how the
/// learner corrects them.
pub fn set(file: &Path, key: Key, typed: &str) -> Result<()> {
    let mut value = key.value(typed)?;
    change(file, &key.to_string(), |table, name| {
        match table.get_mut(name) {
            Some(Item::Value(old)) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            _ => drop(table.insert(name, Item::Value(value))),
        }
        Ok(())
    })
}

/// Goes back to the default. A mistyped key that is in the file is removed too.
pub fn unset(file: &Path, key: &str) -> Result<()> {
    change(file, key, |table, name| match table.remove(name) {
        Some(_) => Ok(()),
        None => Key::named(key).map(drop),
    })
}

fn change(
    file: &Path,
    key: &str,
    edit: impl FnOnce(&mut dyn TableLike, &str) -> Result<()>,
) -> Result<()> {
    let _lock = lock_folder_of(file);
    let language = key.strip_prefix("commands.");
    let name = language.unwrap_or(key);
    let mut document = parse_ignoring_value(name, &read(file)?, file)?;
    // toml_edit puts new keys above trailing comments. In a file that has only comments, the new key
    // belongs below them, so they are taken out and written first.
    let mut text = String::new();
    if document.is_empty() {
        text = std::mem::take(&mut document).to_string();
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
    }
    if language.is_some() && !document.get("commands").is_some_and(Item::is_table_like) {
        document["commands"] = toml_edit::table();
    }
    let table = match language {
        Some(_) => &mut document["commands"],
        None => document.as_item_mut(),
    };
    edit(table.as_table_like_mut().context("not a table")?, name)?;
    text += &document.to_string();
    atomic::replace(file, text.as_bytes()).with_context(|| {
        let file = file.display();
        format!("cannot write {file}; check that its folder is writable and the disk has room")
    })
}

/// Parses the file. If the syntax error is in the value of `name`, such as a word without quotes,
/// that value is read as empty, so that it can be replaced.
fn parse_ignoring_value(name: &str, text: &str, file: &Path) -> Result<DocumentMut> {
    text.parse().or_else(|error: toml_edit::TomlError| {
        let mut lines: Vec<&str> = text.split('\n').collect();
        let broken = &mut lines[line_at(text, error.span().map(|at| at.start)) - 1];
        let blank = format!("{name} = \"\"");
        if broken.split('=').next().map(str::trim) == Some(name) {
            *broken = &blank;
        }
        let repaired = lines.join("\n").parse();
        repaired.map_err(|_| syntax_error(&error, text, file))
    })
}

/// Keeps one of two simultaneous changes from being lost. A failure is ignored, since the write that
/// follows reports it better.
fn lock_folder_of(file: &Path) -> Option<File> {
    let folder = file.parent()?;
    fs::create_dir_all(folder).ok()?;
    let lock = File::open(folder).ok()?;
    lock.lock().ok().map(|()| lock)
}
