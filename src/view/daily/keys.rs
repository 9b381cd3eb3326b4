//! What each key does in each view.

use std::mem;

use anyhow::Result;

use super::browser::Choice;
use super::{App, Question, View};
use crate::record::Rating;
use crate::view::screen::Key;

impl App<'_, '_> {
    pub(super) fn is_quit(&self, key: Key) -> bool {
        let is_typing = matches!(&self.view, View::Browse(browser) if browser.is_typing());
        key == Key::Char('q') && !is_typing
    }

    pub(super) fn press(&mut self, key: Key) -> Result<()> {
        self.message = None;
        let question = self.question.take();
        // A key meant for one attempt must not act on another that a command has opened meanwhile.
        let token = |app: &Self| app.work.as_ref().map(|work| work.open.state.token.clone());
        let before = token(self);
        self.follow()?;
        if token(self) != before {
            return Ok(());
        }
        if matches!(self.view, View::Work | View::Lesson(_) | View::Trace(_)) {
            self.touch()?;
        }
        match (question, key) {
            (None, _) => self.press_in_view(key),
            (Some(Question::LastHint), Key::Char('y')) => self.hint(),
            (Some(Question::Learn), Key::Char('y')) => self.learn(),
            (Some(Question::GiveUp), Key::Char('y')) => self.give_up(),
            (Some(Question::Language), Key::Char(digit)) => self.change_language(digit),
            (Some(_), _) => Ok(()),
        }
    }

    fn press_in_view(&mut self, key: Key) -> Result<()> {
        let now = self.now();
        match (&mut self.view, key) {
            (View::Elsewhere, _) => return self.sit_down(),
            (View::Browse(browser), _) => {
                self.body.refresh();
                match browser.press(key) {
                    Choice::Stay => {}
                    Choice::Start(drill) => return self.start(drill, "You chose it."),
                    Choice::Leave if self.work.is_some() => return self.resume(),
                    Choice::Leave => self.show(View::Today),
                }
            }
            (View::Trace(_), Key::Esc | Key::Char('t')) => self.show(View::Work),
            (View::Trace(stepper), _) => stepper.press(key, &mut self.body),
            (View::Help(_), _) if self.body.scroll(key) => {}
            (View::Help(earlier), _) => {
                let earlier = mem::replace(&mut **earlier, View::Today);
                self.show(earlier);
            }
            (earlier, Key::Char('?')) => {
                let help = View::Help(Box::new(mem::replace(earlier, View::Today)));
                self.show(help);
            }
            (_, Key::Char('b')) => return self.browse(),
            (_, Key::Char('d')) => return self.show_day(),
            (View::Today, Key::Esc) if self.work.is_some() => return self.resume(),
            (View::Paused, Key::Char('p' | ' ') | Key::Enter | Key::Esc) => return self.resume(),
            _ if self.body.scroll(key) => {}
            (View::Work | View::Lesson(_) | View::Paused, Key::Char('e')) => return self.edit(),
            (View::Work, _) => return self.press_at_work(key),
            (View::Lesson(_), Key::Enter | Key::Esc | Key::Char('l')) => self.show(View::Work),
            (View::Ended(ended), Key::Tab | Key::Right) => {
                ended.turn(1);
                self.body.refresh();
            }
            (View::Ended(ended), Key::BackTab | Key::Left) => {
                ended.turn(-1);
                self.body.refresh();
            }
            (View::Ended(ended), Key::Char(digit @ '1'..='4')) => {
                let rating = Rating::ALL[digit as usize - '1' as usize];
                self.practice.rate_closed(&mut ended.closed, rating, now)?;
                return self.refresh_day();
            }
            (View::Ended(_) | View::Today, Key::Enter | Key::Char('n')) => return self.next(false),
            (View::Ended(ended), Key::Char('r')) => {
                let (drill, language) = (ended.lesson.drill, ended.lesson.model.wanted);
                return self.start_in(drill, language, "Once more, from memory.");
            }
            (View::Today, Key::Char('m')) => return self.next(true),
            _ => {}
        }
        Ok(())
    }

    fn press_at_work(&mut self, key: Key) -> Result<()> {
        let work = self.work()?;
        let (hints_left, is_free_to_learn) = (work.open.hints_left(), work.is_free_to_learn());
        match key {
            Key::Enter => return self.edit(),
            Key::Char('c') => return self.check(),
            Key::Char('h') if hints_left > 1 => return self.hint(),
            Key::Char('h') if hints_left == 1 => self.question = Some(Question::LastHint),
            Key::Char('l') if is_free_to_learn => return self.learn(),
            Key::Char('l') => self.question = Some(Question::Learn),
            Key::Char('t') => return self.trace(),
            Key::Char('w') => self.question = Some(Question::Language),
            Key::Char('p') => return self.pause(),
            Key::Char('s') => return self.skip(),
            Key::Char('g') => self.question = Some(Question::GiveUp),
            Key::Esc if self.grader.is_busy() => self.grader.cancel(),
            _ => {}
        }
        Ok(())
    }

    fn resume(&mut self) -> Result<()> {
        self.show(View::Work);
        self.touch()
    }
}
