//! Steps through a trace with keys.

use anyhow::Result;
use ratatui::text::{Line, Text};

use super::{Body, BodySize, Chrome, Key, Screen, ScreenEvent};
use crate::catalogue::Drill;
use crate::drill::Notation;
use crate::kit::Trace;
use crate::practice::{Input, TracedCode};
use crate::view::page::{Page, span};
use crate::view::steps::{code_at, ending, place, state_at};
use crate::view::style::{FAINT, STRONG};
use crate::view::{trace_frame, trace_input};

const SEARCH_LEGEND: &str =
    "A number is the level at which a cell was visited; ▸ marks the frontier.";
const CODE_LEGEND: &str = "▸ is the line to run next, · is the one before, and * marks a change.";

pub enum Traced {
    /// The levels of the reference's search.
    Search(Trace),
    Code(TracedCode),
}

pub struct Stepper<'a> {
    drill: &'a Drill,
    input: Input,
    traced: Traced,
    /// The frame or step that is shown. One past the last stands for the answer.
    at: usize,
}

impl Traced {
    pub fn notation(&self) -> Notation {
        match self {
            Self::Search(_) => Notation::JSON,
            Self::Code(code) => code.language.about().notation,
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::Search(trace) => trace.frames.len(),
            Self::Code(code) => code.steps.steps.len(),
        }
    }

    fn line_at(&self, index: usize) -> Option<usize> {
        match self {
            Self::Search(_) => None,
            Self::Code(code) => Some(code.steps.steps.get(index)?.line),
        }
    }
}

impl<'a> Stepper<'a> {
    pub fn new(drill: &'a Drill, input: Input, traced: Traced) -> Self {
        Self {
            drill,
            input,
            traced,
            at: 0,
        }
    }

    /// Runs the stepper as a program of its own, rather than within the daily screen.
    pub fn run(mut self) -> Result<()> {
        let (mut screen, mut body) = (Screen::open()?, Body::default());
        body.scroll_to('▸');
        loop {
            let mut chrome = self.chrome();
            chrome.keys.push(("q", "quit"));
            screen.draw(&chrome, &mut body, |size| self.panes(size));
            match screen.next_event() {
                ScreenEvent::Quit | ScreenEvent::Key(Key::Char('q') | Key::Esc) => return Ok(()),
                ScreenEvent::Suspend => screen.suspend(),
                ScreenEvent::Key(key) => self.press(key, &mut body),
                _ => {}
            }
        }
    }

    pub(super) fn press(&mut self, key: Key, body: &mut Body) {
        let (at, last) = (self.at, self.traced.len());
        let is_same_line = |&other: &usize| self.traced.line_at(other) == self.traced.line_at(at);
        self.at = match key {
            Key::Right | Key::Enter | Key::Char(' ' | 'l' | 'n') => (at + 1).min(last),
            Key::Left | Key::Backspace | Key::Char('h' | 'p') => at.saturating_sub(1),
            Key::Tab => (at + 1..last).find(is_same_line).unwrap_or(at),
            Key::BackTab => (0..at).rfind(is_same_line).unwrap_or(at),
            Key::Home | Key::Char('g') => 0,
            Key::End | Key::Char('G') => last,
            _ => {
                body.scroll(key);
                return;
            }
        };
        match self.traced {
            Traced::Search(_) => body.scroll_to('▸'),
            // Whoever has scrolled down to a variable wants to watch it change.
            Traced::Code(_) => body.invalidate(),
        }
    }

    /// The caller adds the key that leaves, which depends on where the stepper is shown.
    pub(super) fn chrome(&self) -> Chrome {
        let position = format!("{} / {}", self.at + 1, self.traced.len() + 1);
        let mut keys = vec![
            ("→", "next"),
            ("←", "back"),
            ("home", "first"),
            ("end", "answer"),
        ];
        let (owner, legend, call) = match &self.traced {
            Traced::Search(trace) => {
                let legend = if trace.board.is_empty() {
                    ""
                } else {
                    SEARCH_LEGEND
                };
                ("The reference search", legend, None)
            }
            Traced::Code(code) => {
                keys.insert(2, ("tab", "this line again"));
                (
                    code.owner,
                    CODE_LEGEND,
                    code.steps.steps.get(self.at).map(place),
                )
            }
        };
        let title = span(&self.drill.manifest().title, STRONG);
        let source = span(format!("{owner} · {}", self.input.origin), FAINT);
        let call = call.map_or_else(Line::default, |call| span(call, FAINT).into());
        Chrome {
            heading: [(title.into(), position.into()), (source.into(), call)],
            status: span(
                if self.at < self.traced.len() {
                    legend
                } else {
                    ""
                },
                FAINT,
            )
            .into(),
            keys,
        }
    }

    pub(super) fn panes(&self, size: BodySize) -> Vec<Text<'static>> {
        let (manifest, args, at) = (self.drill.manifest(), &self.input.args, self.at);
        let width = size.pane_width(1);
        let mut page = Page::new(width);
        match &self.traced {
            Traced::Search(trace) => {
                page.lines(trace_frame(trace, at, width));
                // A board that is the whole input is already shown.
                if trace.board.is_empty() || manifest.signature.argument_names().len() > 1 {
                    page.heading("Input");
                    page.lines(trace_input(manifest, args, Notation::JSON, width));
                }
            }
            Traced::Code(code) if at == self.traced.len() => {
                page.lines(ending(code, manifest, args, width));
            }
            Traced::Code(code) if size.pane_count(2) == 2 => {
                let width = size.pane_width(2);
                return vec![
                    code_at(code, at, width, size.height.saturating_sub(2).max(1)),
                    state_at(code, at, width),
                ];
            }
            Traced::Code(code) => {
                page.lines(code_at(code, at, width, (size.height * 2 / 5).max(3)));
                page.line(span("╌".repeat(width), FAINT));
                page.lines(state_at(code, at, width));
            }
        }
        vec![page.finish()]
    }
}
