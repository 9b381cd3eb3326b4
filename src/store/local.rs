//! Values that belong to this machine and are never synced.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use anyhow::Result;
use chrono::NaiveDate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::checksum::LOCAL;
use super::errors::cannot_write;
use super::{Store, json_column};
use crate::private;
use crate::record::{Moment, RecordOrigin};

const CODE_SEEN: &str = "code seen";
const OPEN_QUESTION: &str = "open question";
const LAST_ORDER: &str = "last order";

/// The question of a quiz that waits for its answer.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenQuestion {
    pub drill: String,
    pub asks: Asks,
    /// It decides the order of the options.
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asks {
    Technique,
    Complexity,
}

impl Store {
    pub fn open_question(&self) -> Result<Option<OpenQuestion>> {
        Ok(self.local(OPEN_QUESTION)?.flatten())
    }

    pub fn set_open_question(&self, question: Option<&OpenQuestion>) -> Result<()> {
        self.write(|| self.set_local(OPEN_QUESTION, &question))
    }

    /// Records that a solution to the drill has been shown on this day.
    pub fn mark_code_seen(&self, drill: &str, day: NaiveDate) -> Result<()> {
        self.write(|| {
            let mut drills = self.code_seen_on(day)?;
            match drills.insert(drill.to_owned()) {
                true => self.set_local(CODE_SEEN, &(day, drills)),
                false => Ok(()),
            }
        })
    }

    pub fn code_seen_on(&self, day: NaiveDate) -> Result<BTreeSet<String>> {
        let latest: Option<(NaiveDate, _)> = self.local(CODE_SEEN)?;
        let latest = latest.filter(|(seen, _)| *seen == day);
        Ok(latest.map(|(_, drills)| drills).unwrap_or_default())
    }

    /// The name of this machine in its records. It is kept in a file of its own, so that it outlives
    /// a damaged database. A copy of that file on another machine gets a new name.
    pub fn machine(&self) -> Result<String> {
        let path = self.path.with_extension("machine");
        let known = fs::read_to_string(&path).unwrap_or_default();
        if let Some((name, identity)) = known.split_once(' ')
            && file_identity(&path).is_ok_and(|it| it == identity)
        {
            return Ok(name.to_owned());
        }
        let name = random_name();
        private::create_file(&path)
            .and_then(|_| file_identity(&path))
            .and_then(|identity| fs::write(&path, format!("{name} {identity}")))
            .map_err(|error| cannot_write(error, &path))?;
        Ok(name)
    }

    /// The origin of the next record that is made here. Call it inside a write.
    pub(super) fn next_origin(&self, now: Moment) -> Result<RecordOrigin> {
        // Starting from the time keeps the order across the loss of the database and its counter.
        let last: i64 = self.local(LAST_ORDER)?.unwrap_or(0);
        let order = now.timestamp_millis().max(last + 1);
        self.set_local(LAST_ORDER, &order)?;
        let machine = self.machine()?;
        Ok(RecordOrigin { machine, order })
    }

    /// The value stored under this key. One that an earlier release wrote in another form counts as
    /// absent.
    pub(super) fn local<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let mut found = None;
        self.scan(&LOCAL, |row| {
            if row.get_ref(0)? == key.into() {
                found = json_column(row, 1).ok();
            }
            Ok(())
        })?;
        Ok(found)
    }

    pub(super) fn set_local(&self, key: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value)?;
        self.delete(&LOCAL, key)?;
        self.insert(&LOCAL, &[key.into(), json.as_str().into()])
            .map(drop)
    }
}

/// A string that differs between a file and any copy of it, on this machine or on another.
pub fn file_identity(path: &Path) -> std::io::Result<String> {
    let file = fs::metadata(path)?;
    let machine = fs::read_to_string("/etc/machine-id").unwrap_or_default();
    let identity = (machine.trim(), file.ino(), file.created().ok());
    Ok(format!("{identity:?}"))
}

pub fn random_name() -> String {
    format!("{:016x}", Uuid::new_v4().as_u64_pair().1)
}
