//! Settings and folders.

mod date;
mod edit;
mod folders;
mod key;
mod synced;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use chrono::NaiveDate;
use serde::Serialize;
use toml_edit::{Document, Item, TomlError};

pub use edit::{Change, save, unset};
pub use folders::Folders;
pub use key::{Key, expand_home, words};
pub use synced::as_typed;

use crate::level::Level;
use crate::text::{self, line_at};

/// The settings of `config.toml`, each within its bounds.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Config {
    /// A language's full name, whatever the file calls it.
    pub language: Option<String>,
    /// The minutes of practice a day.
    pub minutes: u32,
    pub interview_date: Option<NaiveDate>,
    pub level: Level,
    /// The id of a built-in list, or the path of a file. `None` for the whole catalogue.
    pub list: Option<String>,
    /// The ids of the drills that come first, with what leads to them.
    pub goals: Vec<String>,
    /// The chance of recall at which a block falls due.
    pub retention: f64,
    /// The topics to which the plan is narrowed; empty for all.
    pub focus: Vec<String>,
    /// A command line, which takes the place of `VISUAL` and `EDITOR`.
    pub editor: Option<String>,
    pub sync_folder: Option<PathBuf>,
    /// By a language's full name, the command line of its compiler or interpreter.
    pub commands: BTreeMap<String, String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            language: None,
            minutes: 30,
            interview_date: None,
            level: Level::default(),
            list: None,
            goals: Vec::new(),
            retention: 0.9,
            focus: Vec::new(),
            editor: None,
            sync_folder: None,
            commands: BTreeMap::new(),
        }
    }
}

impl Config {
    /// Reads the settings. A missing file gives the defaults.
    pub fn load(file: &Path) -> Result<Self> {
        Self::parse(&read(file)?, file)
    }

    fn parse(text: &str, file: &Path) -> Result<Self> {
        let document = Document::parse(text).map_err(|error| syntax_error(&error, text, file))?;
        let mut config = Self::default();
        let mut read_setting = |name: &str, written_key: Option<&toml_edit::Key>, item: &Item| {
            let line = line_at(
                text,
                written_key.and_then(|key| key.span()).map(|at| at.start),
            );
            let at = || format!("{}, line {line}", file.display());
            let key = Key::named(name)
                .map_err(|error| anyhow!("{}: {error}. Rename the key or delete the line", at()))?;
            key.apply(item, &mut config).map_err(|error| {
                let example = key.example();
                anyhow!(
                    "{}: {error}. Edit the line, or run `etude config {key} {example}`",
                    at()
                )
            })
        };
        for (name, item) in document.iter() {
            match item.as_table_like() {
                Some(table) if name == "commands" => {
                    for (language, item) in table.iter() {
                        read_setting(&format!("commands.{language}"), table.key(language), item)?;
                    }
                }
                _ => read_setting(name, document.key(name), item)?,
            }
        }
        let config_folder = file.parent().unwrap_or(file);
        config.sync_folder = config.sync_folder.map(|folder| config_folder.join(folder));
        Ok(config)
    }
}

fn read(file: &Path) -> Result<String> {
    match std::fs::read(file) {
        Ok(bytes) => {
            text::decode(&bytes).with_context(|| format!("cannot read {}", file.display()))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(error).with_context(|| {
            let file = file.display();
            format!("cannot read {file}; make it a readable file, or set ETUDE_HOME to a folder")
        }),
    }
}

fn syntax_error(error: &TomlError, text: &str, file: &Path) -> anyhow::Error {
    anyhow!(
        "{}, line {}: {}. Mend the line (a setting looks like `language = \"python\"`), or \
         delete the file to go back to the defaults",
        file.display(),
        line_at(text, error.span().map(|at| at.start)),
        error.message().trim().replace('\n', "; "),
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Config;
    use crate::fuzz::{damaged, seeded};

    const FILE: &str = "language = 'py'\nminutes = 45\ninterview_date = 2027-03-01\n\
        retention = 0.85\nfocus = ['search']\nsync_folder = '~/sync'\n[commands]\nc = 'cc -O2'\n";

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn damaged_settings_are_read_or_refused_by_their_line(text in damaged(&[FILE])) {
            match Config::parse(&text, "config.toml".as_ref()) {
                Ok(config) => prop_assert!((1..=1440).contains(&config.minutes)),
                Err(error) => prop_assert!(error.to_string().starts_with("config.toml, line ")),
            }
        }
    }
}
