//! Hints, lessons and model solutions, and what seeing them costs.

use anyhow::{Result, bail, ensure};

use super::{ActiveAttempt, Practice};
use crate::catalogue::Drill;
use crate::lang::{Language, Python};
use crate::record::Moment;
use crate::schedule::day_of;

pub struct Lesson<'a> {
    /// Its manifest holds the lesson's text and the target complexity.
    pub drill: &'a Drill,
    pub model: ModelSolution<'a>,
}

/// A model solution.
pub struct ModelSolution<'a> {
    pub code: &'a str,
    /// The language of `code`. It is Python if the drill has no solution in the wanted language.
    pub language: &'static dyn Language,
    pub wanted: &'static dyn Language,
}

impl<'a> Lesson<'a> {
    pub(super) fn of(drill: &'a Drill, wanted: &'static dyn Language) -> Self {
        let language = if drill.solution(wanted).is_some() {
            wanted
        } else {
            &Python
        };
        let code = drill.solution(language).unwrap_or_default();
        Self {
            drill,
            model: ModelSolution {
                code,
                language,
                wanted,
            },
        }
    }
}

impl ModelSolution<'_> {
    /// A sentence that says so if the solution is not in the wanted language.
    pub fn language_note(&self) -> Option<String> {
        let (shown, wanted) = (self.language.about().title, self.wanted.about().title);
        (shown != wanted)
            .then(|| format!("There is no model solution in {wanted}, so this one is in {shown}."))
    }
}

impl<'a> ActiveAttempt<'a> {
    /// The hints given so far.
    pub fn hints(&self) -> &'a [String] {
        let hints = &self.drill.manifest().hints;
        &hints[..hints.len().min(self.state.hints as usize)]
    }

    pub fn hints_left(&self) -> usize {
        self.drill.manifest().hints.len() - self.hints().len()
    }
}

impl<'a> Practice<'a> {
    /// Gives one more hint, if any is left.
    pub fn hint(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.update_current(now, |open| {
            refuse_in_interview(open)?;
            refuse_unjudged(open.drill, "no hints")?;
            ensure!(
                !open.drill.manifest().hints.is_empty(),
                "{} has no hints; `etude learn` shows its solution",
                open.drill.id
            );
            open.state.hints += u32::from(open.hints_left() > 0);
            Ok(())
        })
    }

    /// The open drill's lesson. The attempt stays open.
    pub fn learn(&self, now: Moment) -> Result<Lesson<'a>> {
        let open = self.record_activity(now)?;
        self.lesson(open.drill, open.language, now)
    }

    /// Any drill's lesson. If an attempt at that drill is under way, even set aside, it is marked
    /// as having seen the solution.
    pub fn lesson(
        &self,
        drill: &'a Drill,
        language: &'static dyn Language,
        now: Moment,
    ) -> Result<Lesson<'a>> {
        refuse_unjudged(drill, "no lesson or solution")?;
        if self.under_way(drill, now)?.is_some() {
            self.store.write(|| {
                let Some(mut open) = self.under_way(drill, now)? else {
                    return Ok(());
                };
                refuse_in_interview(&open)?;
                // Reading the solution after a slow pass must not turn that pass into a failure.
                open.state.saw_solution |= !open.has_passed();
                self.store.update_open_attempt(&open.state)
            })?;
        }
        self.note_code_shown(&drill.id, now);
        Ok(Lesson::of(drill, language))
    }

    /// Call it when any solution to the drill is shown. A failure is only a notice, since solutions
    /// can be read in a read-only home too.
    pub fn note_code_shown(&self, drill: &str, now: Moment) {
        if let Err(error) = self.record_code_shown(drill, now) {
            self.add_notice(format!(
                "it was not noted that you saw this code: {error:#}"
            ));
        }
    }

    /// Records that a solution was shown, so that a pass later that day, or in the attempt under
    /// way, does not count as recall.
    pub(super) fn record_code_shown(&self, drill: &str, now: Moment) -> Result<()> {
        self.store.write(|| {
            if let Some(mut state) = self.store.open_attempt_at(drill)? {
                state.saw_code = true;
                self.store.update_open_attempt(&state)?;
            }
            self.store.mark_code_seen(drill, day_of(now))
        })
    }
}

/// `lacks` is what etude has for the problem, as in "no hints".
pub(super) fn refuse_unjudged(drill: &Drill, lacks: &str) -> Result<()> {
    match drill.unjudged_link() {
        None => Ok(()),
        Some(link) => bail!(
            "{} is not judged, so etude has {lacks}; use {link} and then rate the attempt with \
             `etude done again|hard|good|easy`",
            drill.id
        ),
    }
}

pub(super) fn refuse_in_interview(open: &ActiveAttempt) -> Result<()> {
    ensure!(
        !open.state.interview,
        "a mock interview gives no help; `etude giveup` ends the attempt"
    );
    Ok(())
}
