//! The loop: open an attempt, write its scratch file, check it and record it.
//!
//! Nothing here prints or reads the clock. All state is in the store and the scratch files, so any
//! number of processes may practise at once, and a kill between two calls loses nothing.

mod changes;
mod check;
mod clock;
mod close;
mod help;
mod interview;
mod open;
mod revise;
mod scratch;
mod statement;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use anyhow::Result;

pub use check::{Check, CheckCost, Checked};
pub use close::Closed;
pub use help::{Lesson, Model};
pub use interview::{Interview, Round};
pub use open::{ActiveAttempt, Opening};
pub use revise::Revised;
pub use scratch::{cursor_line, own_part};
pub use statement::{heading, statement};

use crate::catalogue::Catalogue;
use crate::config::{Config, Folders};
use crate::record::Moment;
use crate::schedule::{Course, DayPlan, History, Request, Schedule, Settings};
use crate::store::{Reread, Store};

pub struct Practice<'a> {
    pub store: Store,
    pub catalogue: &'a Catalogue,
    folders: &'a Folders,
    config: &'a Config,
    notices: RefCell<Vec<String>>,
}

impl<'a> Practice<'a> {
    pub fn new(
        store: Store,
        catalogue: &'a Catalogue,
        folders: &'a Folders,
        config: &'a Config,
    ) -> Self {
        let broken = catalogue.broken.iter().map(ToString::to_string);
        Self {
            notices: RefCell::new(broken.collect()),
            store,
            catalogue,
            folders,
            config,
        }
    }

    /// What the learner should be told, though it stopped nothing, such as a sync that failed.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Merges with the sync folder, if one is set. Every change to the history does so by itself;
    /// call it before planning, for what other machines have done.
    pub fn sync(&self) {
        let Some(folder) = &self.config.sync_folder else {
            return;
        };
        match self.store.sync(folder, Reread::WhatIsNew) {
            Ok(synced) => synced
                .problems
                .iter()
                .for_each(|it| self.notice(format!("sync left out {it}"))),
            Err(error) => self.notice(format!("not synced: {error:#}")),
        }
    }

    /// Replays the history and asks it a question.
    pub fn with_schedule<T>(
        &self,
        now: Moment,
        ask: impl FnOnce(&History, &Schedule) -> T,
    ) -> Result<T> {
        let (course, log) = (Course::of(self.catalogue), self.store.log()?);
        let history = History::new(&course, &log);
        Ok(ask(
            &history,
            &Schedule::new(&history, &self.settings(), now),
        ))
    }

    /// What is left for today.
    pub fn plan(&self, request: &Request, now: Moment) -> Result<DayPlan> {
        self.catalogue.check_topics(request.topic)?;
        self.with_schedule(now, |_, schedule| schedule.plan(request))
    }

    /// A topic in the focus that does not exist is left out, since it would empty every plan.
    pub fn settings(&self) -> Settings {
        let mut focus = self.config.focus.clone();
        focus.retain(|topic| {
            let known = self.catalogue.check_topics([topic.as_str()]);
            known
                .map_err(|error| self.notice(format!("in the setting `focus`, {error}")))
                .is_ok()
        });
        Settings {
            minutes: self.config.minutes,
            retention: self.config.retention,
            interview: self.config.interview_date,
            focus,
        }
    }

    /// Follows a change to the history, which is safe by now whatever happens here.
    fn sync_and_back_up(&self, now: Moment) {
        self.sync();
        if let Err(error) = self.store.back_up(now) {
            self.notice(format!("no backup was made: {error:#}"));
        }
    }

    pub fn notice(&self, notice: String) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
}
