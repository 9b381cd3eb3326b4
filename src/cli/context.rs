//! What a command takes from its surroundings: folders, settings and the time.

use std::env;
use std::ffi::OsString;
use std::sync::Once;

use anyhow::{Context as _, Result};
use chrono::{DateTime, Local, SubsecRound};
use ratatui::text::Text;
use serde::Serialize;

use super::{Exit, print, print_json, show, warn, width};
use crate::catalogue::Catalogue;
use crate::config::{Config, Folders};
use crate::practice::Practice;
use crate::private;
use crate::record::Moment;
use crate::store::Store;

/// Loading it creates no file and leaves the database shut, so that every command starts at once.
#[derive(Debug, Clone)]
pub struct Context {
    pub folders: Folders,
    pub config: Config,
    /// When the command started.
    pub now: Moment,
    pub json: bool,
    clock_is_fixed: bool,
}

impl Context {
    pub fn load(json: bool) -> Result<Self> {
        let folders = folders()?;
        let fixed = fixed_time()?;
        Ok(Self {
            config: Config::load(&folders.config_file)?,
            folders,
            now: fixed.unwrap_or_else(wall_clock),
            json,
            clock_is_fixed: fixed.is_some(),
        })
    }

    pub fn store(&self) -> Result<Store> {
        self.before_opening();
        Store::open(&self.folders.db)
    }

    /// For a command that changes nothing, which then works in an empty read-only home too.
    pub fn store_to_read(&self) -> Result<Store> {
        self.before_opening();
        Store::open_to_read(&self.folders.db)
    }

    /// Closes the learner's files to other users, where an earlier release left them open.
    pub fn make_files_private(&self) {
        Store::make_private(&self.folders.db);
        private::restrict(&self.folders.scratch);
    }

    /// Runs a command that changes the history or an attempt, and then passes on its notices.
    pub fn practise(&self, command: impl FnOnce(&Practice) -> Result<Exit>) -> Result<Exit> {
        self.with_practice(self.store()?, command)
    }

    /// The same for a command that only reads, unless it has to sync.
    pub fn browse(&self, command: impl FnOnce(&Practice) -> Result<Exit>) -> Result<Exit> {
        match self.config.sync_folder {
            Some(_) => self.practise(command),
            None => self.with_practice(self.store_to_read()?, command),
        }
    }

    /// The same for a command that shows a solution. It notes that, unless the home is read-only.
    pub fn browse_code(&self, command: impl FnOnce(&Practice) -> Result<Exit>) -> Result<Exit> {
        let store = self.store().or_else(|_| self.store_to_read())?;
        self.with_practice(store, command)
    }

    /// Brings `config.toml` and the history's settings to agree, for a command that has no other use
    /// for a `Practice`. Any trouble with the database is left for the command to report.
    pub fn merge_settings(&self) {
        if let Ok(store) = self.store_to_read() {
            let catalogue = self.catalogue();
            let practice = self.practice(store, &catalogue);
            let notices = practice.take_notices();
            notices[catalogue.broken.len()..].iter().for_each(warn);
        }
    }

    /// Ends a command with its result, as JSON or for a person.
    pub fn answer(&self, json: &impl Serialize, text: impl FnOnce() -> String) -> Result<Exit> {
        if self.json {
            print_json(json)
        } else {
            print(text())
        }
        .map(|()| Exit::Done)
    }

    /// The same with a view, which is given the width to fill.
    pub fn present(
        &self,
        json: &impl Serialize,
        view: impl FnOnce(usize) -> Text<'static>,
    ) -> Result<Exit> {
        if self.json {
            print_json(json)
        } else {
            show(&view(width()))
        }
        .map(|()| Exit::Done)
    }

    /// The time at this call, for a command that runs for long.
    pub fn clock(&self) -> Moment {
        if self.clock_is_fixed {
            self.now
        } else {
            wall_clock()
        }
    }

    /// The warning comes first, so that a command that then fails has given it too.
    fn before_opening(&self) {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| {
            self.make_files_private();
            Store::loss_warning(&self.folders.db).inspect(|warning| warn(warning));
        });
    }

    pub fn practice<'a>(&'a self, store: Store, catalogue: &'a Catalogue) -> Practice<'a> {
        Practice::new(store, catalogue, &self.folders, &self.config, self.now)
    }

    fn with_practice(
        &self,
        store: Store,
        command: impl FnOnce(&Practice) -> Result<Exit>,
    ) -> Result<Exit> {
        let catalogue = self.catalogue();
        let practice = self.practice(store, &catalogue);
        let exit = command(&practice)?;
        practice.take_notices().iter().for_each(warn);
        Ok(exit)
    }
}

pub fn folders() -> Result<Folders> {
    let path = |name| variable(name).map(Into::into);
    Folders::new(path("ETUDE_HOME"), path("ETUDE_CACHE"))
}

fn fixed_time() -> Result<Option<Moment>> {
    let parse = |text: OsString| {
        DateTime::parse_from_rfc3339(&text.to_string_lossy())
            .ok()
            .with_context(|| {
                format!("ETUDE_NOW is {text:?}; unset it, or write it as 2026-12-25T08:00:00+01:00")
            })
    };
    variable("ETUDE_NOW").map(parse).transpose()
}

fn wall_clock() -> Moment {
    Local::now().fixed_offset().trunc_subsecs(3)
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
