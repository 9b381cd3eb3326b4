//! Changes settings and leaves the rest of the file, comments included, as it is.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};
use chrono::NaiveDate;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Config, Key, line_at, read, syntax_error};
use crate::atomic;

/// A checked new value for one setting.
#[derive(Debug, Clone)]
pub struct Change {
    pub key: Key,
    /// `None` goes back to the default.
    value: Option<Value>,
}

impl Change {
    /// Checks the value as typed. Nothing typed means the default.
    pub fn new(key: Key, typed: &str) -> Result<Self> {
        match typed {
            "" => Ok(Self::to_default(key)),
            _ => Self::to(key, typed),
        }
    }

    /// Checks the value as typed, which cannot be left out.
    pub fn to(key: Key, typed: &str) -> Result<Self> {
        let value = Some(key.value(typed)?);
        Ok(Self { key, value })
    }

    pub fn to_default(key: Key) -> Self {
        Self { key, value: None }
    }

    pub fn goals(ids: &[String]) -> Self {
        let value = (!ids.is_empty()).then(|| ids.iter().collect());
        let key = Key::Goals;
        Self { key, value }
    }

    /// The interview date as typed, which must not be before `today`.
    pub fn future_date(typed: &str, today: NaiveDate) -> Result<Self> {
        let (change, mut config) = (Self::to(Key::InterviewDate, typed)?, Config::default());
        change.apply(&mut config)?;
        match config.interview_date {
            Some(date) if date < today => {
                bail!("{date} is in the past; give a date from {today} on")
            }
            _ => Ok(change),
        }
    }

    /// Puts the value into `config`, without saving it.
    pub fn apply(&self, config: &mut Config) -> Result<()> {
        match &self.value {
            Some(value) => self.key.apply(&Item::Value(value.clone()), config)?,
            None => self.key.reset(config),
        }
        Ok(())
    }

    fn write(&self, table: &mut dyn TableLike, name: &str) {
        match (self.value.clone(), table.get_mut(name)) {
            (None, _) => drop(table.remove(name)),
            (Some(mut value), Some(Item::Value(old))) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            (Some(value), _) => drop(table.insert(name, Item::Value(value))),
        }
    }
}

/// Saves all the changes or none. Other settings may be invalid, since this is how the learner
/// corrects them.
pub fn save(file: &Path, changes: &[Change]) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    rewrite(file, |text| {
        changes.iter().try_fold(text, |text, change| {
            edited(&text, file, &change.key.to_string(), |table, name| {
                change.write(table, name);
                Ok(())
            })
        })
    })
}

/// Goes back to the default. A mistyped key that is in the file is removed too.
pub fn unset(file: &Path, key: &str) -> Result<()> {
    rewrite(file, |text| {
        edited(&text, file, key, |table, name| match table.remove(name) {
            Some(_) => Ok(()),
            None => Key::named(key).map(drop),
        })
    })
}

fn rewrite(file: &Path, edit: impl FnOnce(String) -> Result<String>) -> Result<()> {
    let _lock = lock_folder_of(file);
    let text = edit(read(file)?)?;
    atomic::replace(file, text.as_bytes()).with_context(|| {
        let file = file.display();
        format!("cannot write {file}; check that its folder is writable and the disk has room")
    })
}

/// The text of the file after `edit`, which is given the table that holds `key` and its name there.
fn edited(
    text: &str,
    file: &Path,
    key: &str,
    edit: impl FnOnce(&mut dyn TableLike, &str) -> Result<()>,
) -> Result<String> {
    let language = key.strip_prefix("commands.");
    let name = language.unwrap_or(key);
    let mut document = parse_ignoring_value(name, text, file)?;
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
    Ok(text + &document.to_string())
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
