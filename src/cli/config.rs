//! `etude config`.

use anyhow::Result;
use serde_json::Value;

use super::plan::list_report;
use super::transfer::make_sync_folder;
use super::{Context, Exit, print, print_json, warn};
use crate::catalogue::Catalogue;
use crate::config::{self, Change, Folders, Key, as_typed};
use crate::lists::List;
use crate::practice::{ChosenList, drill_ids_in};
use crate::store::Store;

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
        // Without it only the file is changed, which later counts as an edit by hand.
        let context = Context::load(json).ok();
        let Some(name) = self.key else {
            context.inspect(Context::merge_settings);
            return show_all(folders, json);
        };
        let is_change = self.unset || self.value.is_some();
        let typed = self.value.as_deref().unwrap_or_default();
        match (Key::named(&name), context) {
            (Ok(key), Some(context)) if is_change && can_record(key, &context) => {
                context.practise(|practice| {
                    practice.sync();
                    let (change, list) = check(key, typed, practice.catalogue, practice.list())?;
                    practice.change_settings(&[change], list.as_ref(), context.now)?;
                    Ok(Exit::Done)
                })?;
            }
            (Ok(Key::Focus), Some(context))
                if is_change && !self.unset && context.store().is_ok() =>
            {
                context.practise(|practice| {
                    // The learner's list may have topics that the catalogue lacks.
                    config::words(typed).try_for_each(|topic| practice.check_topic(Some(topic)))?;
                    config::save(file, &[Change::to(Key::Focus, typed)?])?;
                    Ok(Exit::Done)
                })?;
            }
            (Err(_), _) if is_change && typed.is_empty() => config::unset(file, &name)?,
            (key, context) => {
                let (key, catalogue) = (key?, Catalogue::load(&folders.drills));
                let change = check(key, typed, &catalogue, None)?.0;
                context.inspect(Context::merge_settings);
                config::save(file, is_change.then_some(change).as_slice())?;
            }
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

/// Whether the setting travels with the history, and the history can take it now.
fn can_record(key: Key, context: &Context) -> bool {
    let is_sound = |store: Store| store.is_writable() && store.latest_settings().is_ok();
    Key::SYNCED.contains(&key) && context.store().is_ok_and(is_sound)
}

/// Checks what was typed against the catalogue and the learner's `list`. For a new list, it also
/// returns that list.
fn check(
    key: Key,
    typed: &str,
    catalogue: &Catalogue,
    list: Option<List>,
) -> Result<(Change, Option<List>)> {
    let change = match key {
        _ if typed.is_empty() => Change::to_default(key),
        Key::List => {
            let chosen = ChosenList::load(typed, catalogue)?;
            // Standard output has only the value, as for every other setting.
            warn(list_report(&chosen));
            return Ok((chosen.change, Some(chosen.list)));
        }
        Key::Goals => Change::goals(&drill_ids_in(typed, catalogue, list.as_ref())?),
        Key::Focus => {
            catalogue.check_topics(config::words(typed))?;
            Change::to(key, typed)?
        }
        _ => Change::to(key, typed)?,
    };
    Ok((change, None))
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
