//! Draws the form: every field with its value, and below them the question of one.

use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::{Answer, Field, Form};
use crate::lang::LANGUAGES;
use crate::screen::{BodySize, Chrome};
use crate::view::page::{Page, padded, span};
use crate::view::style::{ACCENT, FAINT, GOOD, PLAIN, STRONG};

const LABEL_WIDTH: usize = 16;

impl Form<'_> {
    pub(super) fn chrome(&self) -> Chrome {
        let heading = match self.is_first_run {
            true => [
                "Welcome to etude",
                "A few questions, then your first drill. Enter accepts each default.",
            ],
            false => ["Options", "Each change is saved at once."],
        };
        let mut keys = match &self.answer {
            None => vec![("↑↓", "move"), ("enter", "change")],
            Some(_) => vec![("enter", "accept")],
        };
        match &self.answer {
            Some(_) if self.field() == Field::Language => keys.push(("←→", "choose")),
            Some(answer) if !answer.choices.is_empty() => keys.push(("↑↓", "choose")),
            _ => {}
        }
        keys.extend(self.takes_path().then_some(("tab", "complete")));
        keys.extend((self.at > 0 || !self.is_first_run).then_some(("esc", "back")));
        keys.push((
            if self.takes_any_letter() {
                "ctrl-c"
            } else {
                "q"
            },
            "quit",
        ));
        Chrome {
            heading: [span(heading[0], STRONG), span(heading[1], FAINT)]
                .map(|left| (left.into(), Line::default())),
            status: (self.message.clone()).unwrap_or_else(|| span(self.advice(), FAINT).into()),
            keys,
        }
    }

    pub(super) fn page(&self, size: BodySize) -> Text<'static> {
        let mut page = Page::new(size.pane_width(1));
        for (index, (field, value)) in self.fields.iter().zip(&self.values).enumerate() {
            let (mark, label, style) = match index {
                _ if index == self.at => (span("▸ ", ACCENT.bold()), ACCENT.bold(), PLAIN),
                _ if !self.is_first_run => (span("  ", PLAIN), FAINT, PLAIN),
                _ if index < self.at => (span("✓ ", GOOD), FAINT, PLAIN),
                _ => (span("  ", PLAIN), FAINT, FAINT),
            };
            let label = span(padded(field.label(), LABEL_WIDTH), label);
            page.line(vec![mark, label, span(value, style)]);
        }
        page.gap();
        let mut cursor = self.at;
        if let Some(answer) = &self.answer {
            page.title(self.field().question());
            let (lines, at) = self.answer_lines(answer, page.width());
            cursor = page.height() + at;
            page.lines(lines);
            page.gap();
        }
        page.item(Span::default(), self.field().explanation(), FAINT);
        // In a small window the top gives way, so that the cursor is always in sight.
        let hidden = (cursor + 1).saturating_sub(size.height);
        let lines = page.finish().lines.into_iter();
        lines.skip(hidden).take(size.height).collect()
    }

    fn advice(&self) -> String {
        let is_installed = |title| self.installed.iter().any(|it| it.about().title == title);
        let titles = LANGUAGES.iter().map(|language| language.about().title);
        let missing = Vec::from_iter(titles.filter(|&title| !is_installed(title))).join(", ");
        match self.field() {
            Field::Language if !missing.is_empty() => {
                format!("Not installed: {missing}. See `etude doctor`.")
            }
            _ if self.is_first_run => "While you practise, `o` changes any of these.".to_owned(),
            _ => "`etude config` has these settings and a few more.".to_owned(),
        }
    }

    /// The lines under the question, and the index of the one that has the cursor.
    fn answer_lines(&self, answer: &Answer, width: usize) -> (Vec<Line<'static>>, usize) {
        let indent = || span("  ", PLAIN);
        let choices = answer.choices.iter().enumerate();
        match self.field() {
            Field::Language => {
                let label = |(index, choice): (usize, &super::Choice)| match index == answer.chosen
                {
                    true => span(format!("[{}] ", choice.label), ACCENT.bold()),
                    false => span(format!(" {}  ", choice.label), FAINT),
                };
                let mut page = Page::new(width);
                page.wrapped([indent()].into_iter().chain(choices.map(label)).collect());
                let lines = page.finish().lines;
                let last = lines.len().saturating_sub(1);
                (lines, last)
            }
            field if answer.choices.is_empty() => {
                let default = match field {
                    Field::Import => "none, or its path",
                    _ if self.offers_default() => &self.values[self.at],
                    Field::Minutes => "",
                    _ => "none",
                };
                let input = text_input(&answer.typed, default, width - 2);
                (vec![[indent()].into_iter().chain(input).collect()], 0)
            }
            _ => {
                let labels = answer.choices.iter().map(|choice| choice.label.width());
                let column = labels.max().unwrap_or(0) + 2;
                let lines = choices.map(|(index, choice)| {
                    let (mark, label, meaning) = match index == answer.chosen {
                        true => ("  ● ", ACCENT.bold(), PLAIN),
                        false => ("  ○ ", PLAIN, FAINT),
                    };
                    let mut line = Line::from(span(mark, label));
                    line.push_span(span(padded(&choice.label, column), label));
                    match index == answer.chosen && answer.is_typing() {
                        true => {
                            let room = width.saturating_sub(line.width());
                            line.extend(text_input(&answer.typed, "type its path", room));
                        }
                        false => line.push_span(span(&choice.meaning, meaning)),
                    }
                    line
                });
                (lines.collect(), answer.chosen)
            }
        }
    }
}

/// Text that is too long for the width shows its end, where the cursor is.
fn text_input(typed: &str, default: &str, width: usize) -> [Span<'static>; 4] {
    let mut starts = typed.char_indices().map(|(start, _)| start);
    let start = starts.find(|&start| typed[start..].width() + 2 <= width);
    let start = start.unwrap_or(typed.len());
    [
        span(if start > 0 { "…" } else { "" }, FAINT),
        span(&typed[start..], ACCENT.bold()),
        span("▏", ACCENT),
        span(if typed.is_empty() { default } else { "" }, FAINT),
    ]
}
