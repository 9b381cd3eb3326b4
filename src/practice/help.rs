//! Hints, lessons and model solutions, and what seeing them costs.

use anyhow::{Result, bail, ensure};

use super::{ActiveAttempt, Practice};
use crate::catalogue::{Drill, Primer};
use crate::drill::Approach;
use crate::lang::{Language, Python};
use crate::record::{DecisionKind, Moment};
use crate::schedule::{History, Schedule, day_of};

pub struct Lesson<'a> {
    pub drill: &'a Drill,
    pub model: ModelSolution<'a>,
}

/// What comes before the statement of a new attempt.
#[derive(Default)]
pub struct Introduction {
    /// Those that a `new` learner has yet to read.
    pub primers: Vec<Primer>,
    /// The lesson, without its code.
    pub has_lesson: bool,
    /// The attempt is not guided, though the plan's would have been.
    pub suggests_steps: bool,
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
        let model = ModelSolution::among(|language| drill.solution(language), wanted);
        let model = model.unwrap_or(ModelSolution {
            code: "",
            language: &Python,
            wanted,
        });
        Self { drill, model }
    }
}

impl<'a> ModelSolution<'a> {
    /// `None` for an approach that has no code.
    pub fn of_approach(
        drill: &'a Drill,
        approach: &Approach,
        wanted: &'static dyn Language,
    ) -> Option<Self> {
        Self::among(|language| drill.approach_code(approach, language), wanted)
    }

    fn among(
        code_in: impl Fn(&dyn Language) -> Option<&'a str>,
        wanted: &'static dyn Language,
    ) -> Option<Self> {
        [wanted, &Python].into_iter().find_map(|language| {
            Some(Self {
                code: code_in(language)?,
                language,
                wanted,
            })
        })
    }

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
        self.lesson_without_code(drill, now)?;
        self.note_code_shown(&drill.id, now);
        Ok(Lesson::of(drill, language))
    }

    /// It costs an attempt under way as much as the code would, and any later attempt nothing.
    pub fn lesson_without_code(&self, drill: &Drill, now: Moment) -> Result<()> {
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
        Ok(())
    }

    /// Records that a primer, or a lesson that a quiz brought, need not be offered again. A failure is
    /// only a notice, as for `note_code_shown`.
    pub fn note_read(&self, name: &str, now: Moment) {
        let is_offered = |_: &History, schedule: &Schedule| match Primer::ids().any(|id| id == name)
        {
            true => !schedule.has_read(name),
            false => schedule.is_lesson_waiting(name),
        };
        let noted = self.with_schedule(now, is_offered).and_then(|is_offered| {
            let read = DecisionKind::Read {
                lesson: name.to_owned(),
            };
            self.store.add_decisions(is_offered.then_some(read), now)
        });
        if let Err(error) = noted {
            self.add_notice(format!("it was not noted that you read this: {error:#}"));
        }
    }

    /// It is empty for an attempt that the learner has begun.
    pub fn introduction(
        &self,
        open: &ActiveAttempt,
        has_begun: bool,
        now: Moment,
    ) -> Result<Introduction> {
        if has_begun {
            return Ok(Introduction::default());
        }
        self.with_schedule(now, |_, schedule| {
            let (id, is_guided) = (&open.drill.id, open.state.guided);
            let (status, primers) = (schedule.status(id), schedule.unread_primers(id));
            Introduction {
                primers: primers.into_iter().filter_map(Primer::get).collect(),
                has_lesson: is_guided
                    && status.as_ref().is_some_and(|it| it.offers_lesson)
                    && !open.drill.teaching().lesson.is_empty(),
                suggests_steps: !is_guided && status.is_some_and(|it| it.needs_steps),
            }
        })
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
