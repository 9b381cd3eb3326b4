//! `etude config`.

use anyhow::Result;
use serde_json::Value;

use super::plan::goals_change;
use super::transfer::make_sync_folder;
use super::{Exit, print, print_json, warn};
use crate::catalogue::Catalogue;
use crate::config::{self, Change, Folders, Key};

/// Show or change the settings
#[derive(clap::Args)]
#[command(after_help = "Examples:
  etude config                            all settings, and where the file is
  etude config language rust
  etude config focus search,graphs
  etude config commands.python pypy3
  etude config interview_date --unset")]
pub struct Config {
    /// language, minutes, interview_date, level, list, goals, retention, focus, editor,
    /// sync_folder or commands.LANGUAGE
    key: Option<String>,
    /// The new value
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
    /// Go back to the default
    #[arg(long, requires = "key", conflicts_with = "value")]
    unset: bool,
}

impl Config {
    pub fn run(self, folders: &Folders, json: bool) -> Result<Exit> {
        let file = &folders.config_file;
        let Some(name) = self.key else {
            return show_all(folders, json);
        };
        let is_change = self.unset || self.value.is_some();
        match self.value.as_deref() {
            Some("") => config::unset(file, &name)?,
            Some(value) => {
                let key = Key::named(&name)?;
                let catalogue = || Catalogue::load(&folders.drills);
                let change = match key {
                    Key::Focus => {
                        catalogue().check_topics(config::words(value))?;
                        Change::new(key, value)?
                    }
                    Key::Goals => goals_change(&catalogue(), value.split(','))?,
                    _ => Change::new(key, value)?,
                };
                config::save(file, &[change])?;
            }
            None if self.unset => config::unset(file, &name)?,
            None => drop(Key::named(&name)?),
        }
        let value = match config::Config::load(file) {
            Ok(config) => {
                if is_change && name == Key::SyncFolder.to_string() {
                    config
                        .sync_folder
                        .iter()
                        .for_each(|folder| make_sync_folder(folder));
                }
                value_of(&serde_json::to_value(config)?, &name)
            }
            Err(error) if is_change => {
                warn(format_args!("saved, but another setting is bad. {error:#}"));
                self.value.into()
            }
            Err(error) => return Err(error),
        };
        match (json, is_change) {
            (true, _) => print_json(&value)?,
            (false, true) => print(setting_line(&name, &value))?,
            (false, false) => print(as_typed(&value))?,
        }
        Ok(Exit::Done)
    }
}

fn show_all(folders: &Folders, json: bool) -> Result<Exit> {
    let config = config::Config::load(&folders.config_file)?;
    let all = serde_json::to_value(&config)?;
    if json {
        print_json(&all)?;
    } else {
        let commands = config
            .commands
            .keys()
            .map(|name| format!("commands.{name}"));
        let names = Key::TOP_LEVEL.iter().map(Key::to_string).chain(commands);
        let lines: Vec<_> = names
            .map(|name| setting_line(&name, &value_of(&all, &name)))
            .collect();
        print(format_args!(
            "# {}\n{}",
            folders.config_file.display(),
            lines.join("\n")
        ))?;
    }
    Ok(Exit::Done)
}

fn value_of(all: &Value, name: &str) -> Value {
    name.split('.')
        .fold(all, |table, part| &table[part])
        .clone()
}

fn setting_line(name: &str, value: &Value) -> String {
    match value {
        Value::Null => format!("# {name} is not set"),
        _ => format!("{name} = {value}"),
    }
}

/// The value as it would be typed.
fn as_typed(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => value.to_string(),
    }
}
