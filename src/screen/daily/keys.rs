//! What each key does in each mode.

use anyhow::Result;

use super::browser::BrowserAction;
use super::{DailyScreen, Mode, Question};
use crate::record::Rating;
use crate::screen::{Key, Trigger};

impl DailyScreen<'_, '_> {
    pub(super) fn is_quit(&self, key: Key) -> bool {
        key == Key::Char('q') && !self.is_typing()
    }

    pub(super) fn opens_options(&self, key: Key) -> bool {
        let is_busy = self.question.is_some() || matches!(self.mode, Mode::TakenOver);
        key == Key::Char('o') && !self.is_typing() && !is_busy
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some() || matches!(&self.mode, Mode::Browse(browser) if browser.is_typing())
    }

    pub(super) fn press(&mut self, key: Key) -> Result<()> {
        self.message = None;
        if self.typing.is_some() {
            self.record_activity()?;
            return self.press_while_typing(key);
        }
        let question = self.question.take();
        // A key meant for one attempt must not act on another that a command has opened meanwhile.
        let token = |app: &Self| {
            app.attempt
                .as_ref()
                .map(|attempt| attempt.open.state.token.clone())
        };
        let before = token(self);
        self.reload_attempt()?;
        if token(self) != before {
            return Ok(());
        }
        if matches!(self.mode, Mode::Attempt | Mode::Lesson(_) | Mode::Trace(..))
            || self.is_reading_own_lesson()
        {
            self.record_activity()?;
        }
        match (question, key) {
            (None, _) => self.press_in_mode(key),
            (Some(Question::LastHint), Key::Char('y')) => self.hint(),
            (Some(Question::Learn), Key::Char('y')) => self.learn(),
            (Some(Question::TraceModel), Key::Char('y')) => {
                let drill = self.attempt()?.open.drill;
                self.trace_reference(drill)
            }
            (Some(Question::GiveUp), Key::Char('y')) => self.give_up(),
            (Some(Question::Guide), Key::Char('y')) => self.toggle_steps(),
            (Some(Question::Install(_)), Key::Char('y')) => self.install_and_check(),
            (Some(Question::Language), Key::Char(digit)) => self.change_language(digit),
            (Some(_), _) => Ok(()),
        }
    }

    fn press_in_mode(&mut self, key: Key) -> Result<()> {
        let (now, is_reading_own_lesson) = (self.now(), self.is_reading_own_lesson());
        match (&mut self.mode, key) {
            (Mode::TakenOver, _) => return self.take_over(),
            (Mode::Browse(browser), _) => {
                self.body.invalidate();
                match browser.press(key) {
                    BrowserAction::Stay => {}
                    BrowserAction::NextList => return browser.next_list(self.practice, now),
                    BrowserAction::ToggleKnown(drill) => {
                        let message = browser.toggle_known(self.practice, drill, now)?;
                        return self.course_changed(&message);
                    }
                    BrowserAction::ToggleGoal(drill) => {
                        let message = browser.toggle_goal(self.practice, drill, now)?;
                        return self.course_changed(&message);
                    }
                    BrowserAction::Start(drill) => return self.start(drill, "You chose it."),
                    BrowserAction::Leave if self.attempt.is_some() => return self.resume(),
                    BrowserAction::Leave => self.show(Mode::Today),
                }
            }
            (Mode::Reading(..), Key::Char('l')) if is_reading_own_lesson => return self.learn(),
            (Mode::Reading(..), Key::Char('e')) if is_reading_own_lesson => return self.edit(),
            (Mode::Reading(reading, _), _) => {
                let has_left = reading.press(key, self.practice, &mut self.body, now);
                if has_left {
                    self.go_back();
                    return self.refresh_day();
                }
            }
            (Mode::Quiz(round), _) => {
                let is_over = round.press(key, self.practice, &mut self.body, now)?;
                if is_over {
                    let result = round.result();
                    self.show_message(&result);
                    return self.show_day();
                }
            }
            (Mode::Trace(..), Key::Esc | Key::Char('t' | 'm')) => self.go_back(),
            (Mode::Trace(stepper, _), _) => stepper.press(key, &mut self.body),
            (Mode::Help(_) | Mode::Sheet(..), _) if self.body.scroll(key) => {}
            (Mode::Help(_) | Mode::Sheet(..), _) => self.go_back(),
            (_, Key::Char('?')) => self.show_over(Mode::Help),
            (_, Key::Char('v')) => return self.show_sheet(),
            (_, Key::Char('z')) => return self.quiz(),
            (Mode::Attempt | Mode::Lesson(_), Key::Char('P')) => return self.read_primers(),
            (_, Key::Char('b')) => return self.browse(),
            (_, Key::Char('d')) => return self.show_day(),
            (Mode::Today, Key::Esc) if self.attempt.is_some() => return self.resume(),
            (Mode::Paused, Key::Char('p' | ' ') | Key::Enter | Key::Esc) => return self.resume(),
            _ if self.body.scroll(key) => {}
            (Mode::Attempt | Mode::Lesson(_) | Mode::Paused, Key::Char('e')) => return self.edit(),
            (Mode::Attempt | Mode::Lesson(_) | Mode::Paused, Key::Char('E')) => {
                return self.edit_beside();
            }
            (Mode::Attempt, _) => return self.press_in_attempt(key),
            (Mode::Lesson(_), Key::Enter | Key::Esc | Key::Char('l')) => self.show(Mode::Attempt),
            (Mode::Lesson(lesson), Key::Char('t')) => {
                let drill = lesson.drill;
                return self.trace_reference(drill);
            }
            (Mode::Summary(summary), Key::Char('t')) if summary.lesson.drill.is_judged() => {
                let drill = summary.lesson.drill;
                return self.trace_reference(drill);
            }
            (Mode::Summary(summary), Key::Char('a')) => {
                let drill = summary.lesson.drill;
                return self.ask_for_note(drill);
            }
            (Mode::Summary(summary), Key::Tab | Key::Right) => {
                summary.switch_tab(1);
                self.body.invalidate();
            }
            (Mode::Summary(summary), Key::BackTab | Key::Left) => {
                summary.switch_tab(-1);
                self.body.invalidate();
            }
            (Mode::Summary(summary), Key::Char(digit @ '1'..='4')) => {
                let rating = rating_of(digit);
                self.practice
                    .rate_closed(&mut summary.closed, rating, now)?;
                return self.refresh_day();
            }
            (Mode::Summary(_) | Mode::Today, Key::Enter | Key::Char('n')) => {
                let is_free = self.attempt.is_none() && self.day.is_done();
                if !is_free || !self.start_extra()? {
                    return self.start_next(false);
                }
            }
            (Mode::Summary(summary), Key::Char('r')) => {
                let (drill, language) = (summary.lesson.drill, summary.lesson.model.wanted);
                return self.start_again(drill, language);
            }
            (Mode::Today, Key::Char('m')) => return self.start_next(true),
            _ => {}
        }
        Ok(())
    }

    fn press_in_attempt(&mut self, key: Key) -> Result<()> {
        let attempt = self.attempt()?;
        if key == Key::Char('i') && attempt.can_be_known() {
            return self.skip_as_known();
        }
        let (hints_left, shows_lesson_without_asking) = (
            attempt.open.hints_left(),
            attempt.shows_lesson_without_asking(),
        );
        let (has_passed, is_old_code) = (attempt.open.has_passed(), attempt.open.state.is_old_code);
        let drill = attempt.open.drill;
        let (is_judged, is_guided) = (drill.is_judged(), attempt.open.state.guided);
        match key {
            Key::Char(digit @ '1'..='4') if !is_judged => return self.done(rating_of(digit)),
            Key::Char('c' | 'h' | 'l' | 'g' | 't' | 'm' | 'x' | 'D' | 'u') if !is_judged => self
                .show_message(
                    "It is not judged. Use its link, and then press 1 to 4 to say how it went.",
                ),
            Key::Enter | Key::Char('n' | 'g') if has_passed => return self.give_up(),
            Key::Char('r') if is_old_code => return self.restore_stub(),
            Key::Enter => return self.edit(),
            Key::Char('c') => return self.check(Trigger::Key),
            Key::Char('h') if hints_left > usize::from(!is_guided) => return self.hint(),
            Key::Char('h') if hints_left == 1 => self.question = Some(Question::LastHint),
            Key::Char('l') if shows_lesson_without_asking => return self.learn(),
            Key::Char('l') => self.question = Some(Question::Learn),
            Key::Char('t') if shows_lesson_without_asking || drill.tracer().is_some() => {
                return self.trace_reference(drill);
            }
            Key::Char('t') => self.question = Some(Question::TraceModel),
            Key::Char('m') => return self.trace_own_code(),
            Key::Char('x') => return self.ask_for_input(),
            Key::Char('D') => return self.debug(),
            Key::Char('a') => return self.ask_for_note(drill),
            Key::Char('u') if is_guided => return self.toggle_steps(),
            Key::Char('u') => self.question = Some(Question::Guide),
            Key::Char('w') => self.question = Some(Question::Language),
            Key::Char('p') => return self.pause(),
            Key::Char('s') => return self.skip(),
            Key::Char('g') => self.question = Some(Question::GiveUp),
            Key::Esc if self.checker.is_running() => self.checker.cancel(),
            _ => {}
        }
        Ok(())
    }

    fn resume(&mut self) -> Result<()> {
        self.show(Mode::Attempt);
        self.record_activity()
    }
}

fn rating_of(digit: char) -> Rating {
    Rating::ALL[digit as usize - '1' as usize]
}
