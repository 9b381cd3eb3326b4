//! The form of the learner's options. The first run goes through it from top to bottom, and later
//! it is a menu.

mod draw;
mod field;
mod import;
mod path;

use anyhow::{Result, ensure};
use ratatui::text::Line;

use super::layout::error_line;
use super::{Body, Key, Screen, ScreenEvent, ScreenSetup};
use crate::config::{self, Change, Config};
use crate::lang::Language;
use crate::practice::{ChosenList, Practice, drill_ids_in};
use crate::schedule::day_of;
use crate::view::page::span;
use crate::view::style::{GOOD, NOTICE};
use field::{Choice, Field};

/// As long as a path can be.
const MAX_ANSWER_BYTES: usize = 4096;

struct Form<'a> {
    practice: &'a Practice<'a>,
    setup: &'a ScreenSetup<'a>,
    installed: Vec<&'static dyn Language>,
    is_first_run: bool,
    fields: Vec<Field>,
    /// The index of the field that has the cursor.
    at: usize,
    /// The settings as saved, with the language that the first run saves only at its end.
    config: Config,
    /// Each field's value in words, which would be slow to work out at every key.
    values: Vec<String>,
    /// `None` while the cursor moves between the fields.
    answer: Option<Answer>,
    message: Option<Line<'static>>,
}

/// What the learner has chosen or typed for a field, and not yet accepted.
struct Answer {
    choices: Vec<Choice>,
    chosen: usize,
    typed: String,
}

/// How the form was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionsEnd {
    Practise,
    Quit,
}

/// Shows the form, which saves each answer as it is accepted. A language must be installed.
pub fn run<'a>(
    screen: &mut Screen,
    practice: &'a Practice<'a>,
    setup: &'a ScreenSetup<'a>,
    is_first_run: bool,
) -> Result<OptionsEnd> {
    // The defaults on offer are then those that other machines have set.
    practice.sync();
    let mut form = Form::new(practice, setup, is_first_run);
    let mut body = Body::default();
    loop {
        screen.draw(&form.chrome(), &mut body, |size| vec![form.page(size)]);
        match screen.next_event() {
            ScreenEvent::Quit => return Ok(OptionsEnd::Quit),
            ScreenEvent::Key(Key::Char('q')) if !form.takes_any_letter() => {
                return Ok(OptionsEnd::Quit);
            }
            ScreenEvent::Suspend => screen.suspend(),
            ScreenEvent::Paste(text) => form.type_text(text.trim()),
            ScreenEvent::Key(key) => match form.press(key, screen) {
                Ok(Some(end)) => return Ok(end),
                Ok(None) => {}
                Err(error) => form.message = Some(error_line(&error)),
            },
            _ => continue,
        }
        body.invalidate();
    }
}

impl<'a> Form<'a> {
    fn new(practice: &'a Practice<'a>, setup: &'a ScreenSetup<'a>, is_first_run: bool) -> Self {
        let mut fields = Field::ALL.to_vec();
        // A goal is easier to pick once the learner has seen the drills.
        fields.retain(|&field| !(is_first_run && field == Field::Goals));
        let mut form = Self {
            practice,
            setup,
            installed: setup.tools.installed(),
            is_first_run,
            fields,
            at: 0,
            config: Config::default(),
            values: Vec::new(),
            answer: None,
            message: None,
        };
        form.reload(Some(setup.language.about().name.to_owned()));
        if is_first_run {
            form.ask(0);
        }
        form
    }

    fn field(&self) -> Field {
        self.fields[self.at]
    }

    fn reload(&mut self, language: Option<String>) {
        self.config = Config {
            language,
            ..self.practice.config()
        };
        let value = |field: &Field| match field {
            Field::Import if !self.is_first_run => "import a folder".to_owned(),
            _ => field.value(&self.config, self.practice),
        };
        self.values = self.fields.iter().map(value).collect();
    }

    fn ask(&mut self, at: usize) {
        self.at = at;
        let choices = self.field().choices(&self.installed);
        let saved = self.field().saved_text(&self.config);
        let is_saved = |choice: &Choice| choice.value.as_ref() == Some(&saved);
        let chosen = choices.iter().position(is_saved);
        let typed_choice = choices.iter().position(|choice| choice.value.is_none());
        // The first run shows the default minutes faintly, and typing replaces them. Any other saved
        // text is there to edit.
        let is_edited = chosen.is_none() && !self.offers_default();
        self.answer = Some(Answer {
            typed: if is_edited { saved } else { String::new() },
            chosen: chosen.or(typed_choice).unwrap_or(0),
            choices,
        });
    }

    fn offers_default(&self) -> bool {
        self.is_first_run && self.field() == Field::Minutes
    }

    fn takes_any_letter(&self) -> bool {
        let is_typing = self.answer.as_ref().is_some_and(Answer::is_typing);
        is_typing && !matches!(self.field(), Field::Minutes | Field::Date)
    }

    fn takes_path(&self) -> bool {
        self.takes_any_letter() && self.field() != Field::Goals
    }

    fn press(&mut self, key: Key, screen: &mut Screen) -> Result<Option<OptionsEnd>> {
        let (takes_path, fields) = (self.takes_path(), self.fields.len());
        let Some(answer) = &mut self.answer else {
            self.message = None;
            match key {
                Key::Esc | Key::Char('o') => return Ok(Some(OptionsEnd::Practise)),
                Key::Enter | Key::Right => self.ask(self.at),
                Key::Down | Key::Tab | Key::Char('j') => self.at = (self.at + 1) % fields,
                Key::Up | Key::BackTab | Key::Char('k') => {
                    self.at = (self.at + fields - 1) % fields
                }
                _ => {}
            }
            return Ok(None);
        };
        self.message = None;
        let (is_typing, choices) = (answer.is_typing(), answer.choices.len());
        match key {
            Key::Tab if takes_path && !answer.typed.is_empty() => path::complete(&mut answer.typed),
            Key::Enter | Key::Tab => return self.accept(screen),
            Key::Backspace if is_typing => drop(answer.typed.pop()),
            Key::Char(letter) if is_typing || matches!(letter, '/' | '~' | '.') => {
                self.type_text(&letter.to_string());
            }
            Key::Right | Key::Down | Key::Char('l' | 'j') if choices > 0 => {
                answer.chosen = (answer.chosen + 1) % choices;
            }
            Key::Left | Key::Up | Key::Char('h' | 'k') if choices > 0 => {
                answer.chosen = (answer.chosen + choices - 1) % choices;
            }
            Key::Esc | Key::Up | Key::BackTab => match (self.is_first_run, self.at) {
                (false, _) => self.answer = None,
                (true, 0) => {}
                (true, at) => self.ask(at - 1),
            },
            _ => {}
        }
        Ok(None)
    }

    /// Where a field has choices, text goes to the one that is typed, if there is one.
    fn type_text(&mut self, text: &str) {
        let Some(answer) = &mut self.answer else {
            return;
        };
        let typed_choice = answer.choices.iter().position(|it| it.value.is_none());
        answer.chosen = typed_choice.unwrap_or(answer.chosen);
        if answer.is_typing() && answer.typed.len() + text.len() <= MAX_ANSWER_BYTES {
            answer.typed += text;
        }
    }

    fn accept(&mut self, screen: &mut Screen) -> Result<Option<OptionsEnd>> {
        let (field, now) = (self.field(), (self.setup.clock)());
        let text = self.answer.as_ref().map(Answer::text).unwrap_or_default();
        let is_typed = self.answer.as_ref().is_some_and(Answer::is_typing);
        let saved = field.saved_text(&self.config);
        ensure!(
            !(field == Field::List && is_typed && text.is_empty()),
            "type the path of your list's file, or choose another list"
        );
        // A default that is only accepted is no change, so it cannot override another machine's.
        let is_unchanged = text == saved || (text.is_empty() && self.offers_default());
        let mut language = self.config.language.clone();
        match field {
            Field::Import if text.is_empty() => {}
            Field::Import => {
                let folder = path::folder(&text)?;
                if import::run(screen, self.practice, self.setup, &folder)? == OptionsEnd::Quit {
                    return Ok(Some(OptionsEnd::Quit));
                }
            }
            Field::Language => {
                if !self.is_first_run {
                    self.save(field, &text)?;
                }
                language = Some(text);
            }
            _ if is_unchanged => {}
            _ => self.save(field, &text)?,
        }
        self.reload(language);
        if !self.is_first_run {
            self.answer = None;
        } else if self.at + 1 < self.fields.len() {
            self.ask(self.at + 1);
        } else {
            // The language is saved last, since it is the sign that the questions have been answered.
            let language = Field::Language.saved_text(&self.config);
            let change = Change::to(config::Key::Language, &language)?;
            self.practice.change_settings(&[change], None, now)?;
            return Ok(Some(OptionsEnd::Practise));
        }
        Ok(None)
    }

    fn save(&mut self, field: Field, text: &str) -> Result<()> {
        let (practice, now) = (self.practice, (self.setup.clock)());
        let Some(key) = field.key() else {
            return Ok(());
        };
        let mut chosen = None;
        let change = match field {
            _ if text.is_empty() => Change::to_default(key),
            Field::Date => Change::future_date(text, day_of(now))?,
            Field::Goals => {
                let list = practice.list();
                Change::goals(&drill_ids_in(text, practice.catalogue, list.as_ref())?)
            }
            Field::List => {
                let list = ChosenList::load(&path::unquoted(text), practice.catalogue)?;
                chosen.insert(list).change.clone()
            }
            _ => Change::to(key, text)?,
        };
        practice.change_settings(&[change], chosen.as_ref().map(|it| &it.list), now)?;
        if matches!(field, Field::Level | Field::List | Field::Goals) {
            // The plan may now start on another drill.
            practice.drop_untouched_attempt(now)?;
        }
        self.message = chosen.map(|list| {
            let warning = list.warning().map(|it| span(format!(" But {it}"), NOTICE));
            Line::from_iter([span(list.to_string(), GOOD)].into_iter().chain(warning))
        });
        Ok(())
    }
}

impl Answer {
    fn is_typing(&self) -> bool {
        let choice = self.choices.get(self.chosen);
        choice.is_none_or(|choice| choice.value.is_none())
    }

    fn text(&self) -> String {
        let value = self
            .choices
            .get(self.chosen)
            .and_then(|it| it.value.clone());
        value.unwrap_or_else(|| self.typed.trim().to_owned())
    }
}
