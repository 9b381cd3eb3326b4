//! Opens, resumes and pauses attempts.

use std::path::PathBuf;

use anyhow::{Context, Result};
use uuid::Uuid;

use super::{Practice, clock, scratch};
use crate::catalogue::Drill;
use crate::grade::read_source;
use crate::lang::{self, Language};
use crate::record::Moment;
use crate::schedule::day_of;
use crate::store::AttemptState;

/// An attempt under way, as it stood when it was read.
#[derive(Clone)]
pub struct ActiveAttempt<'a> {
    pub drill: &'a Drill,
    pub language: &'static dyn Language,
    /// The scratch file.
    pub path: PathBuf,
    pub state: AttemptState,
}

/// How to open a drill.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    /// An attempt under way changes to it, and keeps its other language's file.
    pub language: &'static dyn Language,
    /// Why this drill. An attempt under way keeps its own reason for the day.
    pub reason: &'a str,
    /// Keeps the title out of the scratch file and its path, and refuses help.
    pub interview: bool,
}

impl ActiveAttempt<'_> {
    /// The time at work, for a display. It drops back if the gap since the last sign grows into an
    /// absence.
    pub fn seconds(&self, now: Moment) -> u32 {
        let mut open = self.clone();
        open.tick(now);
        clock::seconds(&open.state)
    }

    /// Whether the file as last seen is still the stub.
    pub fn is_untouched(&self) -> bool {
        self.state.code == self.fresh_file()
    }

    /// Takes in the scratch file and counts the time up to `now`. If the file cannot be read, the
    /// code as last seen stands.
    pub(super) fn observe(&mut self, now: Moment) {
        if let Ok(code) = read_source(&self.path) {
            self.take_code(code, now);
        }
        self.tick(now);
    }

    pub(super) fn take_code(&mut self, code: String, now: Moment) {
        if code != self.state.code {
            let par = self.drill.manifest().par_minutes;
            clock::saved(&mut self.state, par, scratch::saved_at(&self.path), now);
            self.state.code = code;
        }
    }

    fn tick(&mut self, now: Moment) {
        clock::tick(&mut self.state, self.drill.manifest().par_minutes, now);
    }

    fn fresh_file(&self) -> String {
        scratch::fresh(self.drill.manifest(), self.language, self.state.interview)
    }
}

impl<'a> Practice<'a> {
    /// The open attempt. One whose drill has left the catalogue waits unseen for its return.
    pub fn current(&self) -> Result<Option<ActiveAttempt<'a>>> {
        Ok(self
            .store
            .current_attempt()?
            .and_then(|state| self.load(state).ok()))
    }

    /// The attempt under way at this drill, open or set aside.
    pub fn under_way(&self, drill: &Drill) -> Result<Option<ActiveAttempt<'a>>> {
        self.store
            .open_attempt_at(&drill.id)?
            .map(|state| self.load(state))
            .transpose()
    }

    /// Every attempt under way, open or set aside.
    pub fn all_under_way(&self) -> Result<Vec<ActiveAttempt<'a>>> {
        let states = self.store.open_attempts()?.into_iter();
        Ok(states.filter_map(|state| self.load(state).ok()).collect())
    }

    /// Opens the drill from a fresh stub, or resumes it. Any other open attempt is set aside.
    pub fn start(
        &self,
        drill: &'a Drill,
        opening: Opening,
        now: Moment,
    ) -> Result<ActiveAttempt<'a>> {
        // The old file's code is committed first, so that no kill can come between it and the stub.
        self.store
            .write(|| self.rescue(&self.opened(drill, opening, now)?, now))?;
        self.store.write(|| {
            if let Some(mut other) = self.current()? {
                other.observe(now);
                other.state.paused = true;
                self.store.set_aside(&other.state)?;
            }
            let mut open = self.opened(drill, opening, now)?;
            if !open.state.languages.contains(&open.state.language) {
                open.state.languages.push(open.state.language.clone());
                scratch::write(&open.path, &open.state.code)?;
            } else if !open.path.exists() {
                scratch::write(&open.path, &open.state.code)?;
            }
            scratch::write_project_files(&open.path, open.language)?;
            self.store.save_current(&open.state)?;
            Ok(open)
        })
    }

    /// A sign of the learner, such as a key or a save; it also ends a pause. It writes to the disk,
    /// so once in several seconds is enough.
    pub fn touch(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.change(now, |_| Ok(()))
    }

    /// Stops the clock until the next sign of the learner.
    pub fn pause(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.change(now, |open| {
            open.state.paused = true;
            Ok(())
        })
    }

    /// Changes the open attempt, as a sign of the learner.
    pub(super) fn change(
        &self,
        now: Moment,
        change: impl FnOnce(&mut ActiveAttempt<'a>) -> Result<()>,
    ) -> Result<ActiveAttempt<'a>> {
        self.store.write(|| {
            let mut open = self.require()?;
            open.observe(now);
            open.state.paused = false;
            change(&mut open)?;
            self.store.save_current(&open.state)?;
            Ok(open)
        })
    }

    pub(super) fn require(&self) -> Result<ActiveAttempt<'a>> {
        let state = self.store.current_attempt()?;
        self.load(
            state
                .context("no attempt is open; open one with `etude next` or `etude start DRILL`")?,
        )
    }

    fn load(&self, state: AttemptState) -> Result<ActiveAttempt<'a>> {
        let id = &state.drill;
        let drill = self.catalogue.get(id).with_context(|| {
            format!(
                "the open drill, {id}, is gone or broken; see `etude verify {id}`, or go on \
                 with `etude next`"
            )
        })?;
        let language = lang::find(&state.language)?;
        let path = scratch::path(&self.folders.scratch, &state.folder, language);
        Ok(ActiveAttempt {
            drill,
            language,
            path,
            state,
        })
    }

    /// The attempt as it will be once it is open. Nothing is written.
    fn opened(&self, drill: &'a Drill, opening: Opening, now: Moment) -> Result<ActiveAttempt<'a>> {
        let name = opening.language.about().name;
        let resumed = self
            .under_way(drill)?
            .filter(|old| old.state.interview || !opening.interview);
        let mut state = match resumed {
            Some(mut old) => {
                let left = day_of(old.state.active_at);
                if left < day_of(now) {
                    old.state.reason = format!("Unfinished since {}.", left.format("%-d %b"));
                }
                old.observe(now);
                old.state.paused = false;
                if old.state.language == name {
                    return Ok(old);
                }
                old.state
            }
            None => new_attempt(drill, opening, now),
        };
        state.language = name.to_owned();
        let mut open = self.load(state)?;
        let is_its_own = open.state.languages.contains(&open.state.language);
        let earlier = is_its_own.then(|| read_source(&open.path).ok()).flatten();
        open.state.code = earlier.unwrap_or_else(|| open.fresh_file());
        Ok(open)
    }

    /// Puts into the database any code that opening this attempt would overwrite or forget.
    fn rescue(&self, open: &ActiveAttempt, now: Moment) -> Result<()> {
        let AttemptState {
            drill,
            language,
            languages,
            token,
            ..
        } = &open.state;
        if let Some(old) = self.under_way(open.drill)?
            && (&old.state.token, &old.state.language) != (token, language)
            && !old.is_untouched()
        {
            self.store
                .keep_draft(drill, &old.state.language, &old.state.code, now)?;
        }
        if languages.contains(language) || !open.path.exists() {
            return Ok(());
        }
        match read_source(&open.path) {
            Ok(code) if code == open.state.code => {}
            Ok(code) => self.store.keep_draft(drill, language, &code, now)?,
            Err(_) => {
                let kept = scratch::move_aside(&open.path)?;
                self.notice(format!("the old scratch file is now {}", kept.display()));
            }
        }
        Ok(())
    }
}

fn new_attempt(drill: &Drill, opening: Opening, now: Moment) -> AttemptState {
    let token = Uuid::new_v4().simple().to_string();
    AttemptState {
        folder: if opening.interview {
            format!("interview-{token:.6}")
        } else {
            drill.id.clone()
        },
        token,
        drill: drill.id.clone(),
        reason: opening.reason.to_owned(),
        interview: opening.interview,
        active_at: now,
        ..AttemptState::default()
    }
}
