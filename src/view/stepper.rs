//! Steps through a trace with keys.

use anyhow::Result;
use ratatui::text::{Line, Text};

use super::page::{Page, span};
use super::screen::{Body, Event, Key, Room, Scene, Screen};
use super::style::{FAINT, STRONG};
use super::trace::{trace_frame, trace_input};
use crate::catalogue::Drill;
use crate::drill::Json;
use crate::kit::Trace;

pub struct Stepper<'a> {
    drill: &'a Drill,
    args: Json,
    trace: Trace,
    /// Where the arguments come from, as in `Example 1`.
    source: String,
    /// The answer is one past the last frame.
    at: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(drill: &'a Drill, args: Json, trace: Trace, source: String) -> Self {
        Self {
            drill,
            args,
            trace,
            source,
            at: 0,
        }
    }

    /// As a program of its own.
    pub fn run(mut self) -> Result<()> {
        let (mut screen, mut body) = (Screen::open()?, Body::default());
        loop {
            let mut scene = self.scene();
            scene.keys.push(("q", "quit"));
            screen.draw(&scene, &mut body, |room| self.panes(room));
            match screen.next() {
                Event::Quit | Event::Key(Key::Char('q') | Key::Esc) => return Ok(()),
                Event::Suspend => screen.suspend(),
                Event::Key(key) => self.press(key, &mut body),
                _ => {}
            }
        }
    }

    pub fn press(&mut self, key: Key, body: &mut Body) {
        let last = self.trace.frames.len();
        self.at = match key {
            Key::Right | Key::Enter | Key::Char(' ' | 'l' | 'n') => (self.at + 1).min(last),
            Key::Left | Key::Backspace | Key::Char('h' | 'p') => self.at.saturating_sub(1),
            Key::Home | Key::Char('g') => 0,
            Key::End | Key::Char('G') => last,
            _ => {
                body.scroll(key);
                return;
            }
        };
        body.refresh();
    }

    /// Without the key that leaves.
    pub fn scene(&self) -> Scene {
        let place = format!("{} / {}", self.at + 1, self.trace.frames.len() + 1);
        let title = span(&self.drill.manifest().title, STRONG);
        let source = span(format!("The reference search · {}", self.source), FAINT);
        let legend = "A number is the level at which a cell was visited; ▸ marks the frontier.";
        let has_legend = !self.trace.board.is_empty() && self.at < self.trace.frames.len();
        Scene {
            heading: [
                (title.into(), place.into()),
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

    pub fn panes(&self, room: Room) -> Vec<Text<'static>> {
        let width = room.pane_width(1);
        let mut page = Page::new(width);
        page.lines(trace_frame(&self.trace, self.at, width));
        let manifest = self.drill.manifest();
        // A board that is the whole input is in sight already.
        if self.trace.board.is_empty() || manifest.signature.argument_names().len() > 1 {
            page.heading("Input");
            page.lines(trace_input(manifest, &self.args, width));
        }
        vec![page.finish()]
    }
}
