//! Keeps `config.toml` and the history agreed on the settings that travel between machines.
//!
//! The store remembers what the file held when they last agreed. A value that differs from that was
//! edited by hand, and becomes a record. Otherwise the latest record wins, and is written to the file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Practice;
use crate::config::{self, Change, Config, Key};
use crate::lists::{List, built_in_lists};
use crate::record::{Moment, Setting};

/// A larger file is no list, so it is not read just to see whether it has changed.
const MAX_CHECKSUM_BYTES: u64 = 8 << 20;

/// The settings in force, which a sync can change while a command runs.
pub(super) struct CurrentSettings {
    pub config: Config,
    /// The contents of the learner's own list, as last recorded.
    pub own_list: Option<List>,
}

/// What `config.toml` says of one setting.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct FileValue {
    value: Value,
    /// That of the list's file, when it was last readable.
    checksum: Option<u32>,
}

/// By the name of the setting. One that has no record is left out.
type FileValues = BTreeMap<String, FileValue>;

/// What it takes for the file and the history to agree.
struct Comparison {
    current: CurrentSettings,
    /// Each with the time of its edit.
    to_record: Vec<(Setting, Moment)>,
    to_write: Vec<Change>,
    /// What the file will hold then, unless the store remembers just that.
    to_remember: Option<FileValues>,
}

impl Practice<'_> {
    /// The settings in force.
    pub fn config(&self) -> Config {
        self.current.borrow().config.clone()
    }

    /// Saves all the changes or none, and records those that travel. `list` is the list that a change
    /// names.
    pub fn change_settings(
        &self,
        changes: &[Change],
        list: Option<&List>,
        now: Moment,
    ) -> Result<()> {
        let file = &self.folders.config_file;
        let mut keys = Vec::from_iter(changes.iter().map(|change| change.key));
        keys.retain(|key| Key::SYNCED.contains(key));
        if keys.is_empty() {
            config::save(file, changes)?;
            self.merge_settings(now);
            return Ok(());
        }
        // A record is dated after those that are here, so the other machines' must arrive first.
        self.sync_at(now);
        self.store.write(|| {
            let mut config = Config::load(file)?;
            changes.iter().try_for_each(|it| it.apply(&mut config))?;
            let mut seen: FileValues = self.store.settings_seen()?.unwrap_or_default();
            for key in keys {
                let in_file = self.file_value(key, &config);
                self.store
                    .add_setting(setting(key, &in_file.value, list), now)?;
                seen.insert(key.to_string(), in_file);
            }
            self.store.set_settings_seen(&seen)?;
            config::save(file, changes)
        })?;
        self.sync_and_back_up(now);
        Ok(())
    }

    /// Records edits of `config.toml` and of the list's file, and takes up changes that have arrived.
    /// Where nothing can be written, they are only put in force.
    pub fn merge_settings(&self, now: Moment) {
        let merge = || {
            let found = self.compare(now)?;
            let has_work = !found.to_record.is_empty()
                || !found.to_write.is_empty()
                || found.to_remember.is_some();
            self.current.replace(found.current);
            if has_work && self.store.is_writable() {
                // Another process may have done the work before this one got the lock.
                self.store.write(|| self.carry_out(self.compare(now)?))?;
            }
            anyhow::Ok(())
        };
        if let Err(error) = merge() {
            self.add_notice(format!(
                "the settings were not brought up to date: {error:#}"
            ));
        }
    }

    fn compare(&self, now: Moment) -> Result<Comparison> {
        let file = &self.folders.config_file;
        let mut config = Config::load(file)?;
        let remembered: FileValues = self.store.settings_seen()?.unwrap_or_default();
        // Deleting the file is not a choice of the defaults, so the history then fills it in again.
        let mut seen = remembered.clone();
        seen.retain(|_, _| file.exists());
        let mut records = self.store.latest_settings()?;
        let (mut to_record, mut to_write, mut own_list) = (Vec::new(), Vec::new(), None);
        for key in Key::SYNCED {
            let record = records.remove(&key.to_string());
            let record = record.filter(|it| is_readable(key, &it.setting));
            let before = seen.get(&key.to_string()).filter(|_| record.is_some());
            let mut in_file = self.file_value(key, &config);
            let edited_at = self.edited_at(key, &config, now);
            let is_edited = match before {
                Some(before) if before.value == in_file.value => {
                    in_file.checksum = in_file.checksum.or(before.checksum);
                    in_file.checksum != before.checksum
                }
                Some(_) => true,
                // The value may be older than the record, as on a machine that was just upgraded.
                None => {
                    !is_default(key, &in_file.value)
                        && record.as_ref().is_none_or(|it| it.at <= edited_at)
                }
            };
            let mut latest = record.map(|it| it.setting);
            let mut is_usable = true;
            if is_edited {
                match self.read_edit(key, &in_file, latest.as_ref()) {
                    Ok(None) => {}
                    Ok(Some(edit)) => to_record.push((latest.insert(edit).clone(), edited_at)),
                    Err(error) => {
                        self.add_notice(format!("in the setting `{key}`, {error:#}"));
                        is_usable = false;
                    }
                }
            }
            let has_record = latest.is_some();
            let (name, value) = (key.to_string(), Config::default().json_value(key));
            let latest = latest.unwrap_or(Setting {
                name,
                value,
                contents: None,
            });
            if !agrees(key, &in_file.value, &latest)
                && let Some(change) = Change::from_json(key, &latest.value)
            {
                change.apply(&mut config)?;
                in_file = self.file_value(key, &config);
                to_write.extend(is_usable.then_some(change));
            }
            if is_usable && has_record {
                seen.insert(key.to_string(), in_file);
            }
            own_list = own_list.or(latest.contents);
        }
        Ok(Comparison {
            current: CurrentSettings { config, own_list },
            to_record,
            to_write,
            to_remember: (seen != remembered).then_some(seen),
        })
    }

    fn carry_out(&self, found: Comparison) -> Result<()> {
        for (setting, edited_at) in found.to_record {
            self.store.add_setting(setting, edited_at)?;
        }
        if let Some(seen) = &found.to_remember {
            self.store.set_settings_seen(seen)?;
        }
        config::save(&self.folders.config_file, &found.to_write)?;
        for Change { key, .. } in found.to_write {
            let value = config::as_typed(&found.current.config.json_value(key));
            let value = if value.is_empty() { "unset" } else { &value };
            self.add_notice(format!("`{key}` is now {value}, from your history"));
        }
        self.current.replace(found.current);
        Ok(())
    }

    /// The record for an edited value, or `None` if the latest one says the same.
    fn read_edit(
        &self,
        key: Key,
        in_file: &FileValue,
        latest: Option<&Setting>,
    ) -> Result<Option<Setting>> {
        let list = match in_file.value.as_str().filter(|_| key == Key::List) {
            None => None,
            Some(id) if is_built_in(id) => Some(List::load(id, self.catalogue)?.list),
            Some(path) => {
                let is_recorded = latest.is_some_and(|it| agrees(key, &in_file.value, it));
                if is_recorded && in_file.checksum.is_none() {
                    return Ok(None);
                }
                let path = self.folders.path_in_config(path);
                let loaded = List::load(&path.to_string_lossy(), self.catalogue)?;
                if let Some(warning) = super::chosen_list::unmatched_warning(&loaded.unmatched) {
                    self.add_notice(format!("in {}, {warning}", path.display()));
                }
                Some(loaded.list)
            }
        };
        let edit = setting(key, &in_file.value, list.as_ref());
        Ok((Some(&edit) != latest).then_some(edit))
    }

    fn file_value(&self, key: Key, config: &Config) -> FileValue {
        FileValue {
            value: config.json_value(key),
            checksum: self.list_file(key, config).and_then(|path| checksum(&path)),
        }
    }

    /// The latest time at which the setting can have been edited.
    fn edited_at(&self, key: Key, config: &Config, now: Moment) -> Moment {
        let list_file = self.list_file(key, config);
        let files = list_file.iter().chain([&self.folders.config_file]);
        let modified = files.filter_map(|file| modified_time(file)).max();
        modified.map_or(now, |time| now.min(time.with_timezone(now.offset())))
    }

    fn list_file(&self, key: Key, config: &Config) -> Option<PathBuf> {
        let path = config.list.as_deref().filter(|_| key == Key::List)?;
        (!is_built_in(path)).then(|| self.folders.path_in_config(path))
    }
}

/// The record of a value. For a list in a file it holds the contents and the name, but no path.
fn setting(key: Key, value: &Value, list: Option<&List>) -> Setting {
    let own_list = list.filter(|list| key == Key::List && list.id.is_none());
    Setting {
        name: key.to_string(),
        value: own_list.map_or_else(|| value.clone(), |_| file_name(value)),
        contents: own_list.cloned(),
    }
}

/// Whether this release can use the record. A list must be built in or come with its contents, so
/// that no record can make etude read a file of its choice.
fn is_readable(key: Key, setting: &Setting) -> bool {
    let value = &setting.value;
    let is_sound = match (key, &setting.contents) {
        (Key::List, Some(_)) => value.is_string() && file_name(value) == *value,
        (Key::List, None) => value.is_null() || value.as_str().is_some_and(is_built_in),
        (_, contents) => contents.is_none(),
    };
    is_sound && Change::from_json(key, value).is_some()
}

/// Whether the file's value stands for the record. The path to a list of that name does.
fn agrees(key: Key, in_file: &Value, setting: &Setting) -> bool {
    if setting.contents.is_some() {
        return file_name(in_file) == setting.value;
    }
    // A record that was not written by etude may spell its value in another way.
    let mut config = Config::default();
    Change::from_json(key, &setting.value).map(|change| change.apply(&mut config));
    config.json_value(key) == *in_file || setting.value == *in_file
}

fn is_default(key: Key, value: &Value) -> bool {
    *value == Config::default().json_value(key)
}

fn is_built_in(id: &str) -> bool {
    let mut lists = built_in_lists().iter();
    lists.any(|list| list.id.eq_ignore_ascii_case(id))
}

fn file_name(path: &Value) -> Value {
    let name = path.as_str().and_then(|path| Path::new(path).file_name());
    name.map(|name| name.to_string_lossy()).into()
}

fn checksum(path: &Path) -> Option<u32> {
    let file = fs::metadata(path).ok()?;
    let is_small_file = file.is_file() && file.len() <= MAX_CHECKSUM_BYTES;
    let bytes = is_small_file.then(|| fs::read(path))?.ok()?;
    Some(crc32fast::hash(&bytes))
}

fn modified_time(path: &Path) -> Option<DateTime<Utc>> {
    let time = fs::metadata(path).and_then(|file| file.modified()).ok()?;
    Some(DateTime::<Utc>::from(time).trunc_subsecs(3))
}
