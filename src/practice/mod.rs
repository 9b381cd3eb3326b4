//! The loop: open an attempt, write its scratch file, check it and record it.
//!
//! Nothing here prints or reads the clock. All state is in the store and the scratch files, so any
//! number of processes may practise at once, and a kill between two calls loses nothing.

mod changes;
mod check;
mod chosen_list;
mod clock;
mod close;
mod find;
mod goals;
mod guided;
mod help;
mod interview;
mod known;
mod notes;
mod open;
mod quiz;
mod revise;
mod run;
mod scratch;
mod settings;
mod sheet;
mod statement;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::Result;

pub use check::{Check, CheckCost, RecordedCheck};
pub use chosen_list::{ChosenList, drill_ids, drill_ids_in};
pub use close::{ClosedAttempt, MAX_CODE_BYTES};
pub use help::{Introduction, Lesson, ModelSolution};
pub use interview::{Interview, InterviewRound};
pub use open::{ActiveAttempt, Guidance, StartOptions};
pub use quiz::{Answered, Question};
pub use revise::RevisedAttempt;
pub use run::{Input, TracedCode};
pub use scratch::{cursor_line, learner_code};
pub use sheet::{Sheet, SheetBlock, SheetMistake};
pub use statement::{heading, statement};

use crate::catalogue::{Catalogue, Drill};
use crate::config::{Config, Folders};
use crate::lists::List;
use crate::record::{Moment, Record};
use crate::schedule::{Course, DayPlan, History, PlanRequest, Schedule, Settings};
use crate::store::{Store, SyncRange};
use settings::CurrentSettings;

pub struct Practice<'a> {
    pub store: Store,
    pub catalogue: &'a Catalogue,
    folders: &'a Folders,
    /// As the command found it. `current` has the settings that a sync can change.
    config: &'a Config,
    current: RefCell<CurrentSettings>,
    started_at: Moment,
    notices: RefCell<Vec<String>>,
    /// The drills made so far for problems that the catalogue lacks, by id.
    unjudged: RefCell<HashMap<String, &'static Drill>>,
}

impl<'a> Practice<'a> {
    pub fn new(
        store: Store,
        catalogue: &'a Catalogue,
        folders: &'a Folders,
        config: &'a Config,
        now: Moment,
    ) -> Self {
        let broken = catalogue.broken.iter().map(ToString::to_string);
        let current = CurrentSettings {
            config: config.clone(),
            own_list: None,
        };
        let practice = Self {
            notices: RefCell::new(broken.collect()),
            unjudged: RefCell::default(),
            store,
            catalogue,
            folders,
            config,
            current: RefCell::new(current),
            started_at: now,
        };
        practice.merge_settings(now);
        practice
    }

    /// Removes and returns the warnings about things that went wrong without stopping anything,
    /// such as a sync that failed.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Merges with the sync folder, if one is set. Every change to the history syncs by itself, so
    /// call this only before planning, to see what other machines have done.
    pub fn sync(&self) {
        self.exchange_records(self.started_at);
    }

    /// The same for a command that may have run for long, during which the settings were edited.
    fn sync_at(&self, now: Moment) {
        self.merge_settings(now);
        self.exchange_records(now);
    }

    fn exchange_records(&self, now: Moment) {
        let Some(folder) = &self.config.sync_folder else {
            return;
        };
        match self.store.sync(folder, SyncRange::SinceLastSync) {
            Ok(synced) => {
                for problem in &synced.problems {
                    self.add_notice(format!("sync left out {problem}"));
                }
                if synced.received > 0 {
                    self.merge_settings(now);
                }
            }
            Err(error) => self.add_notice(format!("not synced: {error:#}")),
        }
    }

    /// The drills to schedule.
    pub fn course(&self) -> Course {
        Course::with_list(self.catalogue, self.list().as_ref())
    }

    /// The learner's list, or `None` for the whole catalogue. Nothing else here reads the setting.
    pub fn list(&self) -> Option<List> {
        let current = self.current.borrow();
        if current.own_list.is_some() {
            return current.own_list.clone();
        }
        let loaded = List::load(current.config.list.as_ref()?, self.catalogue);
        let notice = |error| self.add_notice(format!("in the setting `list`, {error:#}"));
        Some(loaded.map_err(notice).ok()?.list)
    }

    /// Builds the schedule from the history, and calls `ask` with both.
    pub fn with_schedule<T>(
        &self,
        now: Moment,
        ask: impl FnOnce(&History, &Schedule) -> T,
    ) -> Result<T> {
        self.with_schedule_of(&self.course(), now, ask)
    }

    fn with_schedule_of<T>(
        &self,
        course: &Course,
        now: Moment,
        ask: impl FnOnce(&History, &Schedule) -> T,
    ) -> Result<T> {
        let log = log_with_drill_ids(&self.store, course)?;
        let history = History::new(course, &log);
        Ok(ask(
            &history,
            &Schedule::new(&history, &self.settings(), now),
        ))
    }

    /// What is left for today.
    pub fn plan(&self, request: &PlanRequest, now: Moment) -> Result<DayPlan> {
        self.check_topic(request.topic)?;
        self.with_schedule(now, |_, schedule| schedule.plan(request))
    }

    /// The settings that the scheduler needs. A topic in the focus that does not exist is left out,
    /// since it would empty every plan.
    pub fn settings(&self) -> Settings {
        let config = self.config();
        let mut focus = config.focus;
        focus.retain(|topic| {
            let known = self.check_topic(Some(topic));
            known
                .map_err(|error| self.add_notice(format!("in the setting `focus`, {error}")))
                .is_ok()
        });
        Settings {
            minutes: config.minutes,
            retention: config.retention,
            interview: config.interview_date,
            focus,
            level: config.level,
            goals: self.goals(),
        }
    }

    /// Call it after a change to the history. The change is already stored, so a failure here is
    /// only a notice.
    pub fn sync_and_back_up(&self, now: Moment) {
        self.sync_at(now);
        if let Err(error) = self.store.back_up(now) {
            self.add_notice(format!("no backup was made: {error:#}"));
        }
    }

    pub fn add_notice(&self, notice: String) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
}

/// The history, with ids for the LeetCode numbers by which imported attempts may name their drills.
/// The stored records keep the number, so that every machine stores one file's records alike.
pub fn log_with_drill_ids(store: &Store, course: &Course) -> Result<Vec<Record>> {
    let mut log = store.log()?;
    for record in &mut log {
        if let Record::Attempt(attempt) = record
            && attempt.drill.bytes().all(|byte| byte.is_ascii_digit())
            && let Some(entry) = course.entry(&attempt.drill)
        {
            attempt.drill.clone_from(&entry.id);
        }
    }
    Ok(log)
}
