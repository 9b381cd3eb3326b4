//! One line of text that is typed in the status line.

use ratatui::text::Line;

use super::Key;
use crate::practice::{ActiveAttempt, Input};
use crate::view::page::span;
use crate::view::style::{ACCENT, FAINT, PLAIN};

/// The characters shown on either side of the cursor, which fit in the status lines.
const REACH: usize = 90;

pub struct LineInput {
    prompt: &'static str,
    text: Vec<char>,
    cursor: usize,
    /// The up and down keys go through these.
    suggestions: Vec<String>,
    suggestion: usize,
    /// Whether `text` is a suggestion as it was offered, which typing replaces.
    is_suggested: bool,
}

pub enum Typed {
    Editing,
    Cancelled,
    Entered(String),
}

impl LineInput {
    pub fn editing(prompt: &'static str, text: &str) -> Self {
        let text = Vec::from_iter(text.chars());
        Self {
            prompt,
            cursor: text.len(),
            text,
            suggestions: Vec::new(),
            suggestion: 0,
            is_suggested: false,
        }
    }

    /// Asks for an input to run, and offers the learner's earlier ones, the failing case and the
    /// examples.
    pub fn for_case(open: &ActiveAttempt) -> Self {
        let own = open.state.own_inputs.iter().rev();
        let examples = open.drill.manifest().examples.iter().map(|it| &it.args);
        let mut input = Self::editing("Run on  ", "");
        for args in own.chain(&open.state.last_failure).chain(examples) {
            let typed = Input::as_typed(open.drill, args);
            if !input.suggestions.contains(&typed) {
                input.suggestions.push(typed);
            }
        }
        input.suggest(0);
        input
    }

    pub fn press(&mut self, key: Key) -> Typed {
        let was_suggested = std::mem::take(&mut self.is_suggested);
        match key {
            Key::Enter => return Typed::Entered(self.text.iter().collect()),
            Key::Esc => return Typed::Cancelled,
            Key::Char(letter) => {
                self.is_suggested = was_suggested;
                self.paste(&letter.to_string());
            }
            Key::Backspace if self.cursor > 0 => {
                self.cursor -= 1;
                self.text.remove(self.cursor);
            }
            Key::Delete if self.cursor < self.text.len() => drop(self.text.remove(self.cursor)),
            // This is also Ctrl-U, with which a shell clears its line.
            Key::PageUp => (self.text, self.cursor) = (Vec::new(), 0),
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = self.text.len().min(self.cursor + 1),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Up => self.suggest(self.suggestion + 1),
            Key::Down => self.suggest(self.suggestion.saturating_sub(1)),
            _ => {}
        }
        Typed::Editing
    }

    pub fn paste(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggested) {
            (self.text, self.cursor) = (Vec::new(), 0);
        }
        // Terminals send the line breaks of pasted text as carriage returns.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.text.splice(self.cursor..self.cursor, text.chars());
        self.cursor += text.chars().count();
    }

    pub fn line(&self) -> Line<'static> {
        let start = self.cursor.saturating_sub(REACH);
        let end = self.text.len().min(self.cursor + REACH);
        let style = if self.is_suggested { FAINT } else { PLAIN };
        let part = |letters: &[char]| span(String::from_iter(letters), style);
        let dots = |is_cut: bool| span(if is_cut { "…" } else { "" }, FAINT);
        Line::from(vec![
            span(self.prompt, ACCENT.bold()),
            dots(start > 0),
            part(&self.text[start..self.cursor]),
            span("▏", ACCENT),
            part(&self.text[self.cursor..end]),
            dots(end < self.text.len()),
        ])
    }

    pub fn keys(&self) -> Vec<(&'static str, &'static str)> {
        match self.suggestions.is_empty() {
            true => vec![("enter", "save"), ("esc", "cancel")],
            false => vec![
                ("enter", "run"),
                ("←", "edit it"),
                ("↑↓", "other inputs"),
                ("esc", "cancel"),
            ],
        }
    }

    fn suggest(&mut self, index: usize) {
        if let Some(text) = self.suggestions.get(index) {
            self.text = text.chars().collect();
            (self.cursor, self.suggestion, self.is_suggested) = (self.text.len(), index, true);
        }
    }
}
