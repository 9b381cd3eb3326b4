//! What teaches on the daily screen: lessons, primers, a solution's steps and the quiz.

use anyhow::Result;

use super::{DailyScreen, Mode};
use crate::catalogue::{Drill, Primer};
use crate::practice::{Guidance, Introduction};
use crate::schedule::Extra;
use crate::screen::QuizRound;
use crate::screen::quiz::USUAL_PROBLEMS;
use crate::screen::reading::{Reading, ReadingPage};

impl<'a> DailyScreen<'_, 'a> {
    /// Shows what comes before the statement of the attempt that has just opened.
    pub(super) fn introduce(&mut self, introduction: Introduction) -> Result<()> {
        let lesson = self.attempt()?.open.drill;
        self.read(
            introduction.primers,
            introduction.has_lesson.then_some(lesson),
            "write it",
        );
        Ok(())
    }

    /// The open drill's primers, read or not.
    pub(super) fn read_primers(&mut self) -> Result<()> {
        let ids = &self.attempt()?.open.drill.manifest().primers;
        let primers = ids.iter().filter_map(|id| Primer::get(id)).collect();
        self.read(primers, None, "back");
        Ok(())
    }

    /// A block's lesson comes without its code, which a second `l` shows.
    pub(super) fn learn(&mut self) -> Result<()> {
        let (now, drill) = (self.now(), self.attempt()?.open.drill);
        let is_reading = matches!(self.mode, Mode::Reading(..));
        if drill.teaching().worked.is_some() && !is_reading {
            self.practice.lesson_without_code(drill, now)?;
            self.reload_attempt()?;
            self.read(Vec::new(), Some(drill), "write it");
            return Ok(());
        }
        let lesson = self.practice.learn(now)?;
        self.show(Mode::Lesson(lesson));
        self.reload_attempt()
    }

    pub(super) fn toggle_steps(&mut self) -> Result<()> {
        let open = self.attempt()?.open.clone();
        let guidance = if open.state.guided {
            Guidance::Off
        } else {
            Guidance::On
        };
        self.start_in(open.drill, open.language, "", guidance)?;
        if open.is_untouched() {
            self.checker
                .watch(&self.attempt.as_ref().map_or(open, |it| it.open.clone()))?;
            self.show_message("The file has changed. Reload it if your editor has it open.");
        }
        self.body.reset();
        Ok(())
    }

    /// Begins the first of the day's extras that needs no drill, and returns whether there was one.
    pub(super) fn start_extra(&mut self) -> Result<bool> {
        for extra in self.day.extras().to_vec() {
            match extra {
                Extra::Lesson { name, .. } => {
                    self.show(Mode::Today);
                    self.read(Vec::new(), self.practice.drill(&name), "done");
                }
                Extra::Quiz { .. } => self.quiz()?,
                Extra::Mock | Extra::Primer { .. } => continue,
            }
            return Ok(true);
        }
        Ok(false)
    }

    pub(super) fn quiz(&mut self) -> Result<()> {
        if self.attempt.is_some() {
            self.pause()?;
        }
        let planned = self.day.extras().iter().find_map(|extra| match extra {
            Extra::Quiz { problems } => Some(*problems),
            _ => None,
        });
        let problems = planned.unwrap_or(USUAL_PROBLEMS);
        let round = QuizRound::new(self.practice, None, problems, self.now())?;
        self.show(Mode::Quiz(Box::new(round)));
        Ok(())
    }

    fn read(&mut self, primers: Vec<Primer>, lesson: Option<&'a Drill>, then: &'static str) {
        let language = self
            .attempt
            .as_ref()
            .map_or(self.setup.language, |it| it.open.language);
        let primers = primers.into_iter();
        let pages = primers.map(|it| ReadingPage::Primer(Box::new(it), language));
        if let Some(reading) =
            Reading::of(pages.chain(lesson.map(ReadingPage::Lesson)).collect(), then)
        {
            self.show_over(|earlier| Mode::Reading(reading, earlier));
        }
    }

    /// Whether the page that is being read is the open drill's lesson, whose code can follow it.
    pub(super) fn is_reading_own_lesson(&self) -> bool {
        let (Mode::Reading(reading, _), Some(attempt)) = (&self.mode, &self.attempt) else {
            return false;
        };
        reading
            .lesson()
            .is_some_and(|it| it.id == attempt.open.drill.id)
            && attempt.shows_lesson_without_asking()
    }
}
