//! Opens, resumes and pauses attempts.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use uuid::Uuid;

use super::help::refuse_in_interview;
use super::{Practice, clock, scratch};
use crate::catalogue::Drill;
use crate::lang::{self, Language, Source};
use crate::record::Moment;
use crate::schedule::{Status, day_of};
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
pub struct StartOptions<'a> {
    /// The language to write in. An attempt under way switches to it, and keeps its file in the old
    /// language.
    pub language: &'static dyn Language,
    /// Why this drill was chosen. An attempt that is resumed keeps the reason that it has.
    pub reason: &'a str,
    /// Keeps the title out of the scratch file and its path, and refuses help.
    pub interview: bool,
    pub guidance: Guidance,
}

/// Whether an attempt is given the solution's steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    /// A new attempt is not, and one under way stays as it is.
    Unasked,
    /// The same, except that a new attempt is where the schedule finds that it needs them.
    AsPlanned,
    On,
    Off,
}

impl ActiveAttempt<'_> {
    /// The time worked so far, for showing on a clock. It jumps back once the time since the last
    /// activity is long enough to count as an absence.
    pub fn seconds(&self, now: Moment) -> u32 {
        let mut open = self.clone();
        open.tick(now);
        clock::seconds(&open.state)
    }

    /// Whether the file as last seen is still the stub.
    pub fn is_untouched(&self) -> bool {
        self.state.code == self.fresh_file()
    }

    /// The code as last seen.
    pub fn source(&self) -> Source<'_> {
        Source {
            language: self.language,
            path: &self.path,
            text: &self.state.code,
        }
    }

    /// The minutes that the attempt is rated against.
    pub fn par_minutes(&self) -> u32 {
        (self.state.par_minutes).unwrap_or(self.drill.manifest().par_minutes)
    }

    /// The steps of a guided attempt, where its file does not have them.
    pub fn steps_to_show(&self) -> &[String] {
        let steps = self.drill.steps();
        let start = |step: &String| step.trim().chars().take(40).collect::<String>();
        let is_in_file = steps
            .iter()
            .all(|it| it.ends_with(':') || self.state.code.contains(&start(it)));
        if self.state.guided && !is_in_file {
            steps
        } else {
            &[]
        }
    }

    pub fn has_had_help(&self) -> bool {
        self.state.hints > 0 || self.state.saw_solution || self.state.failed_checks > 0
    }

    /// Whether dropping the attempt would lose no code, and nothing that its rating depends on.
    pub(super) fn has_nothing_to_keep(&self) -> bool {
        let has_one_file = self.state.languages.len() == 1;
        self.is_untouched()
            && !self.has_had_help()
            && has_one_file
            && self.state.own_inputs.is_empty()
    }

    /// The drill's id, or `None` in a mock interview, which keeps it from the learner.
    pub fn public_id(&self) -> Option<&str> {
        Some(self.drill.id.as_str()).filter(|_| !self.state.interview)
    }

    /// Whether it is in the history as a slow pass, and goes on only to be improved.
    pub fn has_passed(&self) -> bool {
        self.state.slow_pass.is_some()
    }

    /// Records the mistake that a check named without counting, if the code has not changed since.
    pub(super) fn record_mistake_in_code(&mut self) {
        let state = &mut self.state;
        if let Some((mistake, code)) = state.unrecorded_mistake.take()
            && !state.guided
            && code == state.code
            && !state.mistakes.contains(&mistake)
        {
            state.mistakes.push(mistake);
        }
    }

    pub(super) fn tick(&mut self, now: Moment) {
        let minutes = self.minutes_between_saves();
        clock::tick(&mut self.state, minutes, now);
    }

    /// The par by which a gap in activity is judged. An unjudged problem is mostly solved in the
    /// browser, where etude sees no saves, so its gaps may be longer.
    pub(super) fn minutes_between_saves(&self) -> u32 {
        self.drill.manifest().par_minutes * if self.drill.is_judged() { 1 } else { 2 }
    }

    pub(super) fn fresh_file(&self) -> String {
        self.stub_file(self.state.guided)
    }

    fn stub_file(&self, is_guided: bool) -> String {
        let manifest = self.drill.manifest();
        let steps = if is_guided { self.drill.steps() } else { &[] };
        match self.drill.unjudged_link() {
            Some(link) => scratch::unjudged_content(manifest, link, self.language),
            None => scratch::initial_content(manifest, steps, self.language, self.state.interview),
        }
    }
}

impl<'a> Practice<'a> {
    /// The open attempt. One whose drill has left the catalogue is ignored until the drill is back.
    pub fn current(&self, now: Moment) -> Result<Option<ActiveAttempt<'a>>> {
        let state = self.store.current_attempt()?;
        let state = state.filter(|state| !has_expired(state, now));
        Ok(state.and_then(|state| self.load(state).ok()))
    }

    /// The open attempt, unless it has been passed. That is the one to resume before any other.
    pub fn unfinished(&self, now: Moment) -> Result<Option<ActiveAttempt<'a>>> {
        Ok(self.current(now)?.filter(|open| !open.has_passed()))
    }

    /// The attempt under way at this drill, open or set aside.
    pub fn under_way(&self, drill: &Drill, now: Moment) -> Result<Option<ActiveAttempt<'a>>> {
        let state = self.store.open_attempt_at(&drill.id)?;
        let state = state.filter(|state| !has_expired(state, now));
        state.map(|state| self.load(state)).transpose()
    }

    /// Every attempt that has not been passed, open or set aside.
    pub fn all_unfinished(&self) -> Result<Vec<ActiveAttempt<'a>>> {
        let states = self.store.open_attempts()?.into_iter();
        let states = states.filter(|state| state.slow_pass.is_none());
        Ok(states.filter_map(|state| self.load(state).ok()).collect())
    }

    /// Goes back to a slow pass of today whose file has been edited since, unless there is work in
    /// the open attempt's file.
    pub fn resume_improvement(&self, now: Moment) -> Result<()> {
        let is_edited = |open: &ActiveAttempt| matches!(scratch::read(&open.path), Ok(Some(code)) if code != open.state.code);
        let has_work = |open: &ActiveAttempt| {
            is_edited(open) || open.state.interview || !(open.is_untouched() || open.has_passed())
        };
        if self.current(now)?.as_ref().is_some_and(has_work) {
            return Ok(());
        }
        let mut states = self.store.open_attempts()?;
        states.retain(|state| state.slow_pass.is_some() && !has_expired(state, now));
        let mut passed = states.into_iter().filter_map(|state| self.load(state).ok());
        if let Some(open) = passed.find(is_edited) {
            let options = StartOptions {
                language: open.language,
                reason: "",
                interview: false,
                guidance: Guidance::Unasked,
            };
            self.start(open.drill, options, now)?;
        }
        Ok(())
    }

    /// Opens the drill from a fresh stub, or resumes it. Any other open attempt is set aside.
    pub fn start(
        &self,
        drill: &'a Drill,
        options: StartOptions,
        now: Moment,
    ) -> Result<ActiveAttempt<'a>> {
        ensure!(
            options.guidance != Guidance::On || !drill.steps().is_empty(),
            "{} has no steps or hints to guide you with; start it without --guided",
            drill.id
        );
        let is_fresh = !options.interview && self.under_way(drill, now)?.is_none();
        let status = is_fresh.then(|| self.with_schedule(now, |_, it| it.status(&drill.id)));
        let status = status.transpose()?.flatten();
        let to_open = || self.attempt_to_open(drill, options, status.as_ref(), now);
        // The old file's code is committed first, so that no kill can come between it and the stub.
        self.store.write(|| {
            self.end_slow_passes(|state| has_expired(state, now), now)?;
            self.save_displaced_code(&to_open()?, now)
        })?;
        self.store.write(|| {
            if let Some(mut other) = self.current(now)? {
                self.read_scratch_file(&mut other, now)?;
                other.state.paused = true;
                self.store.set_aside(&other.state)?;
            }
            let mut open = to_open()?;
            if !open.state.languages.contains(&open.state.language) {
                open.state.languages.push(open.state.language.clone());
                let replaced = scratch::read(&open.path).ok().flatten();
                open.state.replaced_code = replaced.unwrap_or_default();
                scratch::write(&open.path, &open.state.code)?;
            } else if matches!(scratch::read(&open.path), Ok(None)) {
                scratch::write(&open.path, &open.state.code)?;
            }
            open.state.saw_code |= self.store.code_seen_on(day_of(now))?.contains(&drill.id);
            scratch::write_project_files(&open.path, open.language)?;
            self.store.save_current(&open.state)?;
            Ok(open)
        })
    }

    /// Records activity, such as a key or a save, which also ends a pause. It writes to the disk,
    /// so once in several seconds is enough.
    pub fn record_activity(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.update_current(now, |_| Ok(()))
    }

    /// Stops the clock until the learner's next activity.
    pub fn pause(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.update_current(now, |open| {
            open.state.paused = true;
            Ok(())
        })
    }

    /// Changes the open attempt, which counts as activity.
    pub(super) fn update_current(
        &self,
        now: Moment,
        change: impl FnOnce(&mut ActiveAttempt<'a>) -> Result<()>,
    ) -> Result<ActiveAttempt<'a>> {
        self.store.write(|| {
            let mut open = self.require_current(now)?;
            self.read_scratch_file(&mut open, now)?;
            open.state.paused = false;
            change(&mut open)?;
            self.store.save_current(&open.state)?;
            Ok(open)
        })
    }

    fn require_current(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        let state = self.store.current_attempt()?;
        let state = state.filter(|state| !has_expired(state, now));
        self.load(
            state
                .context("no attempt is open; open one with `etude next` or `etude start DRILL`")?,
        )
    }

    fn load(&self, state: AttemptState) -> Result<ActiveAttempt<'a>> {
        let id = &state.drill;
        let drill = match state.unjudged {
            true => self.unjudged_drill(id),
            false => self.catalogue.get(id),
        };
        let drill = drill.with_context(|| {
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

    /// The attempt as it will be once it is open. This writes no file.
    fn attempt_to_open(
        &self,
        drill: &'a Drill,
        options: StartOptions,
        status: Option<&Status>,
        now: Moment,
    ) -> Result<ActiveAttempt<'a>> {
        let name = options.language.about().name;
        let resumed = self
            .under_way(drill, now)?
            .filter(|old| old.state.interview || !options.interview);
        let mut state = match resumed {
            Some(mut old) => {
                let left = day_of(old.state.active_at);
                if left < day_of(now) {
                    old.state.reason = format!("Unfinished since {}.", left.format("%-d %b"));
                }
                self.read_scratch_file(&mut old, now)?;
                old.state.paused = false;
                change_guidance(&mut old, options.guidance)?;
                if old.state.language == name && old.state.languages.contains(&old.state.language) {
                    return Ok(old);
                }
                old.state
            }
            None => new_attempt(drill, options, status, now),
        };
        state.language = name.to_owned();
        let mut open = self.load(state)?;
        let has_file_in_language = open.state.languages.contains(&open.state.language);
        let earlier = scratch::read(&open.path).ok().flatten();
        let earlier = earlier.filter(|_| has_file_in_language);
        open.state.is_old_code = false;
        open.state.code = earlier.unwrap_or_else(|| open.fresh_file());
        Ok(open)
    }

    /// Puts into the database any code that opening this attempt would overwrite or forget.
    fn save_displaced_code(&self, open: &ActiveAttempt, now: Moment) -> Result<()> {
        let AttemptState {
            drill,
            language,
            languages,
            token,
            ..
        } = &open.state;
        if let Some(old) = self.under_way(open.drill, now)?
            && (&old.state.token, &old.state.language) != (token, language)
        {
            self.keep_code_as_draft(&old, now)?;
        }
        if languages.contains(language) {
            return Ok(());
        }
        match scratch::read(&open.path) {
            Ok(Some(code)) if code != open.stub_file(false) && code != open.stub_file(true) => {
                self.store.keep_draft(drill, language, &code, now)?;
            }
            Ok(_) => {}
            Err(_) => {
                let kept = scratch::move_aside(&open.path)?;
                self.add_notice(format!("the old scratch file is now {}", kept.display()));
            }
        }
        Ok(())
    }
}

/// Whether this is a slow pass of another day, which can no longer be improved on.
fn has_expired(state: &AttemptState, now: Moment) -> bool {
    (state.slow_pass.as_ref()).is_some_and(|pass| pass.day != day_of(now))
}

/// A file that is still the stub is written again, and any other is left as it is.
fn change_guidance(open: &mut ActiveAttempt, guidance: Guidance) -> Result<()> {
    let is_guided = match guidance {
        Guidance::On => true,
        Guidance::Off => false,
        Guidance::Unasked | Guidance::AsPlanned => open.state.guided,
    };
    if is_guided == open.state.guided {
        return Ok(());
    }
    refuse_in_interview(open)?;
    ensure!(
        !open.has_passed(),
        "you have passed it already; `etude learn` shows the solution"
    );
    ensure!(
        is_guided || open.has_nothing_to_keep(),
        "you have worked from the steps, so this attempt stays guided; the next one is from memory"
    );
    if open.is_untouched() {
        let state = &mut open.state;
        state.languages.retain(|it| *it != state.language);
    }
    open.state.guided = is_guided;
    Ok(())
}

fn new_attempt(
    drill: &Drill,
    options: StartOptions,
    status: Option<&Status>,
    now: Moment,
) -> AttemptState {
    let is_planned = options.guidance == Guidance::AsPlanned;
    let token = Uuid::new_v4().simple().to_string();
    AttemptState {
        folder: if options.interview {
            format!("interview-{token:.6}")
        } else {
            drill.id.clone()
        },
        token,
        drill: drill.id.clone(),
        reason: options.reason.to_owned(),
        interview: options.interview,
        guided: options.guidance == Guidance::On
            || (is_planned && status.is_some_and(|it| it.needs_steps)),
        par_minutes: (status.map(|it| it.own_par)).filter(|&it| it > drill.manifest().par_minutes),
        unjudged: !drill.is_judged(),
        active_at: now,
        ..AttemptState::default()
    }
}
