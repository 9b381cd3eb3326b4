//! What every screen has around its body: two lines of heading, a status line and the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::{Body, BodySize};
use crate::view::page::{cut, span, wrap};
use crate::view::style::{ACCENT, FAINT, PLAIN};

const MIN_SIZE: (u16, u16) = (30, 10);
const MAX_STATUS_LINES: usize = 3;

#[derive(Default)]
pub struct Chrome {
    /// Each line has a left and a right part. Where both do not fit, the left one is cut.
    pub heading: [(Line<'static>, Line<'static>); 2],
    /// A message, which may take a few lines.
    pub status: Line<'static>,
    /// Each key with what it does. Those that do not fit move to the divider above the status,
    /// except for the last, which is the way out.
    pub keys: Vec<(&'static str, &'static str)>,
}

impl Chrome {
    pub fn render(
        &self,
        buffer: &mut Buffer,
        body: &mut Body,
        panes: impl FnOnce(BodySize) -> Vec<Text<'static>>,
    ) {
        let area = buffer.area;
        if area.width < MIN_SIZE.0 || area.height < MIN_SIZE.1 {
            if !area.is_empty() {
                buffer.set_string(0, 0, "Too small; q quits", PLAIN);
            }
            return;
        }
        let width = usize::from(area.width) - 2;
        let mut status = wrap(self.status.spans.clone(), width);
        status.truncate(MAX_STATUS_LINES);
        let divider_y = area.height - 2 - status.len() as u16;
        body.render(
            Rect::new(1, 3, area.width - 2, divider_y - 3),
            buffer,
            panes,
        );

        let (mut keys, mut overflow) = (self.keys.clone(), Vec::new());
        while legend(&keys).width() > width && keys.len() > 1 {
            overflow.insert(0, keys.remove(keys.len() - 2));
        }
        let (above, below) = body.has_more();
        overflow.extend(below.then_some(("↓", "more")));
        let top = [
            left_and_right(&self.heading[0], width),
            left_and_right(&self.heading[1], width),
            divider(Vec::from_iter(above.then_some(("↑", "more"))), width),
        ];
        let bottom = [divider(overflow, width)]
            .into_iter()
            .chain(status)
            .chain([legend(&keys)]);
        for (y, line) in (0..).zip(top).chain((divider_y..).zip(bottom)) {
            buffer.set_line(1, y, &line, area.width - 2);
        }
    }
}

fn left_and_right((left, right): &(Line<'static>, Line<'static>), width: usize) -> Line<'static> {
    let size = width.saturating_sub(right.width());
    let mut line = cut(left.clone(), size.saturating_sub(2));
    line.push_span(" ".repeat(size.saturating_sub(line.width())));
    line.spans.extend(right.spans.clone());
    line
}

/// A horizontal line, with these keys at its right end.
fn divider(keys: Vec<(&str, &str)>, width: usize) -> Line<'static> {
    let mut line = legend(&keys);
    if !keys.is_empty() {
        line.spans.insert(0, " ".into());
        line.push_span(span(" ─", FAINT));
    }
    let dashes = "─".repeat(width.saturating_sub(line.width()));
    line.spans.insert(0, span(dashes, FAINT));
    line
}

fn legend(keys: &[(&str, &str)]) -> Line<'static> {
    let pairs = keys.iter().flat_map(|(key, action)| {
        [
            span("  ", PLAIN),
            span(key, ACCENT.bold()),
            span(format!(" {action}"), PLAIN),
        ]
    });
    pairs.skip(1).collect()
}
