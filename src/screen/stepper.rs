//! Steps through a trace with keys.

use anyhow::Result;
use ratatui::text::{Line, Text};

use super::{Body, BodySize, Chrome, Key, Screen, ScreenEvent};
use crate::catalogue::Drill;
use crate::drill::Json;
use crate::kit::Trace;
use crate::view::page::{Page, span};
use crate::view::style::{FAINT, STRONG};
use crate::view::{trace_frame, trace_input};

pub struct Stepper<'a> {
    drill: &'a Drill,
    args: Json,
    trace: Trace,
    /// Where the arguments come from, as in `Example 1`.
    source: String,
    /// The frame that is shown. One past the last stands for the answer.
    frame_index: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(drill: &'a Drill, args: Json, trace: Trace, source: String) -> Self {
        Self {
            drill,
            args,
            trace,
            source,
            frame_index: 0,
        }
    }

    /// Runs the stepper as a program of its own, rather than within the daily screen.
    pub fn run(mut self) -> Result<()> {
        let (mut screen, mut body) = (Screen::open()?, Body::default());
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

    pub fn press(&mut self, key: Key, body: &mut Body) {
        let last = self.trace.frames.len();
        self.frame_index = match key {
            Key::Right | Key::Enter | Key::Char(' ' | 'l' | 'n') => {
                (self.frame_index + 1).min(last)
            }
            Key::Left | Key::Backspace | Key::Char('h' | 'p') => self.frame_index.saturating_sub(1),
            Key::Home | Key::Char('g') => 0,
            Key::End | Key::Char('G') => last,
            _ => {
                body.scroll(key);
                return;
            }
        };
        body.invalidate();
    }

    /// The caller adds the key that leaves, which depends on where the stepper is shown.
    pub fn chrome(&self) -> Chrome {
        let position = format!("{} / {}", self.frame_index + 1, self.trace.frames.len() + 1);
        let title = span(&self.drill.manifest().title, STRONG);
        let source = span(format!("The reference search · {}", self.source), FAINT);
        let legend = "A number is the level at which a cell was visited; ▸ marks the frontier.";
        let has_legend = !self.trace.board.is_empty() && self.frame_index < self.trace.frames.len();
        Chrome {
            heading: [
                (title.into(), position.into()),
                (source.into(), Line::default()),
            ],
            status: span(if has_legend { legend } else { "" }, FAINT).into(),
            keys: vec![
                ("→", "next"),
                ("←", "back"),
                ("home", "first"),
                ("end", "answer"),
            ],
        }
    }

    pub fn panes(&self, size: BodySize) -> Vec<Text<'static>> {
        let width = size.pane_width(1);
        let mut page = Page::new(width);
        page.lines(trace_frame(&self.trace, self.frame_index, width));
        let manifest = self.drill.manifest();
        // A board that is the whole input is already shown.
        if self.trace.board.is_empty() || manifest.signature.argument_names().len() > 1 {
            page.heading("Input");
            page.lines(trace_input(manifest, &self.args, width));
        }
        vec![page.finish()]
    }
}
