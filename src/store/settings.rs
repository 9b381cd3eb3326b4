//! The settings that travel with the history, and what this machine's `config.toml` last held.

use std::collections::BTreeMap;

use anyhow::Result;
use chrono::TimeDelta;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use super::canonical::CanonicalRecord;
use super::checksum::NON_ATTEMPTS;
use super::errors::damage_error;
use super::local::file_identity;
use crate::record::{Moment, Setting, SettingRecord};

const RECORD_TYPE: &str = "setting";
const LAST_SEEN: &str = "settings seen";

#[derive(Deserialize)]
struct OnlyName {
    name: String,
}

impl Store {
    /// The latest record of each setting, by its name. Earlier ones are not parsed in full, since
    /// each may hold a whole list.
    pub fn latest_settings(&self) -> Result<BTreeMap<String, SettingRecord>> {
        let mut lines = BTreeMap::new();
        self.scan(&NON_ATTEMPTS, |row| {
            if row.get_ref(1)? == RECORD_TYPE.into() {
                let line = row.get_ref(3)?.as_str().map_err(damage_error)?;
                if let Ok(OnlyName { name }) = serde_json::from_str(line) {
                    lines.insert(name, line.to_owned());
                }
            }
            Ok(())
        })?;
        let parse = |(name, line): (_, String)| Some((name, serde_json::from_str(&line).ok()?));
        Ok(lines.into_iter().filter_map(parse).collect())
    }

    /// Adds a change of a setting. It is dated after the one before, even by a clock that is behind.
    pub fn add_setting(&self, setting: Setting, now: Moment) -> Result<()> {
        self.write(|| {
            let before = self.latest_settings()?.remove(&setting.name);
            let mut record = serde_json::to_value(SettingRecord {
                id: self.new_id()?,
                at: before.map_or(now, |old| now.max(old.at + TimeDelta::milliseconds(1))),
                setting,
                origin: Some(self.next_origin(now)?),
            })?;
            record["type"] = RECORD_TYPE.into();
            self.add(&CanonicalRecord::from_value(record)?).map(drop)
        })
    }

    /// What `set_settings_seen` was last given. A copy of the database has nothing, since it may be
    /// beside another `config.toml`.
    pub fn settings_seen<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let (seen, here) = (self.local(LAST_SEEN)?, file_identity(&self.path).ok());
        let seen = seen.filter(|(place, _): &(String, T)| Some(place) == here.as_ref());
        Ok(seen.map(|(_, settings)| settings))
    }

    pub fn set_settings_seen(&self, settings: &impl Serialize) -> Result<()> {
        self.write(|| self.set_local(LAST_SEEN, &(file_identity(&self.path)?, settings)))
    }
}
