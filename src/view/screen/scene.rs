//! The frame that every screen shares: two lines of heading, the body, a status and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::{Body, Room};
use crate::view::page::{cut, span, wrap};
use crate::view::style::{ACCENT, FAINT, PLAIN};

const LEAST_SIZE: (u16, u16) = (30, 10);
const MOST_STATUS_LINES: usize = 3;

#[derive(Default)]
pub struct Scene {
    /// Each with a left part, which gives way, and a right one.
    pub heading: [(Line<'static>, Line<'static>); 2],
    /// A message, which may take a few lines.
    pub status: Line<'static>,
    /// Each key with what it does. Those that do not fit go in the rule above, but never the last.
    pub keys: Vec<(&'static str, &'static str)>,
}

impl Scene {
    pub fn render(
        &self,
        buffer: &mut Buffer,
        body: &mut Body,
        panes: impl FnOnce(Room) -> Vec<Text<'static>>,
    ) {
        let area = buffer.area;
        if area.width < LEAST_SIZE.0 || area.height < LEAST_SIZE.1 {
            if !area.is_empty() {
                buffer.set_string(0, 0, "Too small; q quits", PLAIN);
            }
            return;
        }
        let width = usize::from(area.width) - 2;
        let mut status = wrap(self.status.spans.clone(), width);
        status.truncate(MOST_STATUS_LINES);
        let rule_y = area.height - 2 - status.len() as u16;
        body.render(Rect::new(1, 3, area.width - 2, rule_y - 3), buffer, panes);

        let (mut keys, mut spare) = (self.keys.clone(), Vec::new());
        while legend(&keys).width() > width && keys.len() > 1 {
            spare.insert(0, keys.remove(keys.len() - 2));
        }
        let (above, below) = body.has_more();
        spare.extend(below.then_some(("↓", "more")));
        let top = [
            spread(&self.heading[0], width),
            spread(&self.heading[1], width),
            rule(Vec::from_iter(above.then_some(("↑", "more"))), width),
        ];
        let bottom = [rule(spare, width)]
            .into_iter()
            .chain(status)
            .chain([legend(&keys)]);
        for (y, line) in (0..).zip(top).chain((rule_y..).zip(bottom)) {
            buffer.set_line(1, y, &line, area.width - 2);
        }
    }
}

fn spread((left, right): &(Line<'static>, Line<'static>), width: usize) -> Line<'static> {
    let room = width.saturating_sub(right.width());
    let mut line = cut(left.clone(), room.saturating_sub(2));
    line.push_span(" ".repeat(room.saturating_sub(line.width())));
    line.spans.extend(right.spans.clone());
    line
}

fn rule(keys: Vec<(&str, &str)>, width: usize) -> Line<'static> {
    let mut line = legend(&keys);
    if !keys.is_empty() {
        line.spans.insert(0, " ".into());
        line.push_span(span(" ─", FAINT));
    }
    let stretch = "─".repeat(width.saturating_sub(line.width()));
    line.spans.insert(0, span(stretch, FAINT));
    line
}

fn legend(keys: &[(&str, &str)]) -> Line<'static> {
    let pairs = keys.iter().flat_map(|(key, does)| {
        [
            span("  ", PLAIN),
            span(key, ACCENT.bold()),
            span(format!(" {does}"), PLAIN),
        ]
    });
    pairs.skip(1).collect()
}
