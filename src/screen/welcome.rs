//! The three questions of the first run.

use std::path::Path;

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use ratatui::text::{Line, Span, Text};

use super::{Body, Chrome, Key, Screen, ScreenEvent};
use crate::config::{self, Config};
use crate::lang::{LANGUAGES, Language};
use crate::view::page::{Page, span};
use crate::view::style::{ACCENT, BAD, FAINT, PLAIN, STRONG};

const ABOUT: &str = "Each day etude picks a few drills. You write them from memory in your own \
editor, and each one comes back just before you would forget it.";
const MAX_ANSWER_BYTES: usize = 30;

struct Form<'a> {
    installed: &'a [&'static dyn Language],
    config: &'a Config,
    focus: FormField,
    language: usize,
    minutes: String,
    date: String,
}

#[derive(Clone, Copy, PartialEq)]
enum FormField {
    Language,
    Minutes,
    Date,
}

/// Asks the questions and saves the answers in `file`. Returns false if the learner quit before the
/// last one. `installed` must not be empty.
pub fn welcome(
    screen: &mut Screen,
    installed: &[&'static dyn Language],
    config: &Config,
    file: &Path,
    today: NaiveDate,
) -> Result<bool> {
    let mut form = Form {
        installed,
        config,
        focus: FormField::Language,
        language: 0,
        minutes: String::new(),
        date: String::new(),
    };
    let (mut body, mut error_text) = (Body::default(), String::new());
    loop {
        screen.draw(&form.chrome(&error_text), &mut body, |size| {
            vec![form.page(size.pane_width(1))]
        });
        match screen.next_event() {
            ScreenEvent::Quit | ScreenEvent::Key(Key::Char('q')) => return Ok(false),
            ScreenEvent::Suspend => screen.suspend(),
            ScreenEvent::Key(Key::Enter | Key::Tab) => match form.accept(file, today) {
                Ok(true) => return Ok(true),
                Ok(false) => error_text.clear(),
                Err(error) => error_text = format!("{error:#}"),
            },
            ScreenEvent::Key(key) => form.press(key),
            _ => {}
        }
        body.invalidate();
    }
}

impl Form<'_> {
    /// Returns whether that was the last answer. The language is saved last, since it is the sign
    /// that the questions have been answered.
    fn accept(&mut self, file: &Path, today: NaiveDate) -> Result<bool> {
        match self.focus {
            FormField::Language => self.focus = FormField::Minutes,
            FormField::Minutes => {
                if !self.minutes.is_empty() {
                    config::set(file, config::Key::Minutes, &self.minutes)?;
                }
                self.focus = FormField::Date;
            }
            FormField::Date => {
                if !self.date.is_empty() {
                    let mut config = Config::default();
                    config::Key::InterviewDate.assign(&self.date, &mut config)?;
                    ensure!(
                        config.interview_date >= Some(today),
                        "that is in the past; give a date from {today} on, or none"
                    );
                    config::set(file, config::Key::InterviewDate, &self.date)?;
                }
                let language = self.installed[self.language].about().name;
                return config::set(file, config::Key::Language, language).map(|()| true);
            }
        }
        Ok(false)
    }

    fn press(&mut self, key: Key) {
        let languages = self.installed.len();
        let typed = if self.focus == FormField::Minutes {
            &mut self.minutes
        } else {
            &mut self.date
        };
        match (self.focus, key) {
            (FormField::Language, Key::Right | Key::Down | Key::Char('l' | 'j')) => {
                self.language = (self.language + 1) % languages
            }
            (FormField::Language, Key::Left | Key::Up | Key::Char('h' | 'k')) => {
                self.language = (self.language + languages - 1) % languages
            }
            (FormField::Language, _) => {}
            (FormField::Minutes, Key::Esc | Key::Up | Key::BackTab) => {
                self.focus = FormField::Language
            }
            (FormField::Date, Key::Esc | Key::Up | Key::BackTab) => self.focus = FormField::Minutes,
            (_, Key::Backspace) => drop(typed.pop()),
            (_, Key::Char(letter)) if typed.len() < MAX_ANSWER_BYTES => typed.push(letter),
            _ => {}
        }
    }

    fn chrome(&self, error_text: &str) -> Chrome {
        let other = match self.focus {
            FormField::Language => ("←→", "choose"),
            _ => ("esc", "back"),
        };
        let is_installed = |title| self.installed.iter().any(|it| it.about().title == title);
        let titles = LANGUAGES.iter().map(|language| language.about().title);
        let missing = Vec::from_iter(titles.filter(|&title| !is_installed(title))).join(", ");
        let status = match error_text {
            "" if self.focus == FormField::Language && !missing.is_empty() => span(
                format!("Not installed: {missing}. See `etude doctor`."),
                FAINT,
            ),
            "" => span("`etude config` changes any of these later.", FAINT),
            _ => span(error_text, BAD),
        };
        let heading = [
            span("Welcome to etude", STRONG),
            span("Three questions, then your first drill.", FAINT),
        ];
        Chrome {
            heading: heading.map(|left| (left.into(), Line::default())),
            status: status.into(),
            keys: vec![("enter", "accept"), other, ("q", "quit")],
        }
    }

    fn page(&self, width: usize) -> Text<'static> {
        let languages = self.installed.iter().enumerate().map(|(index, language)| {
            match index == self.language {
                true => span(format!("[{}] ", language.about().title), ACCENT.bold()),
                false => span(format!(" {}  ", language.about().title), FAINT),
            }
        });
        let default_date = self
            .config
            .interview_date
            .map_or("none".to_owned(), |date| date.to_string());
        let questions = [
            (
                FormField::Language,
                "Which language will you write in?",
                languages.collect(),
            ),
            (
                FormField::Minutes,
                "How many minutes a day?",
                self.text_input(
                    FormField::Minutes,
                    &self.minutes,
                    &self.config.minutes.to_string(),
                ),
            ),
            (
                FormField::Date,
                "When is your interview, if you have one? (YYYY-MM-DD)",
                self.text_input(FormField::Date, &self.date, &default_date),
            ),
        ];
        let mut page = Page::new(width);
        page.prose(ABOUT);
        for (field, question, mut answer) in questions {
            page.gap();
            page.wrapped(match field == self.focus {
                true => vec![span("▸ ", ACCENT.bold()), span(question, STRONG)],
                false => vec![span("  ", PLAIN), span(question, PLAIN)],
            });
            answer.insert(0, span("    ", PLAIN));
            page.wrapped(answer);
        }
        page.finish()
    }

    fn text_input(&self, field: FormField, typed: &str, default: &str) -> Vec<Span<'static>> {
        vec![
            span(typed, ACCENT.bold()),
            span(if field == self.focus { "▏" } else { "" }, ACCENT),
            span(if typed.is_empty() { default } else { "" }, FAINT),
        ]
    }
}
