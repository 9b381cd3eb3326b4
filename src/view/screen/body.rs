//! The part of a screen that scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;

use super::Key;
use crate::view::style::FAINT;

/// A pane narrower than this would fold most code.
const LEAST_PANE: usize = 56;
/// Longer lines of prose are hard to read.
const MOST_PANE: usize = 100;
const GUTTER: usize = 3;

/// Panes side by side, laid out once and scrolled together.
#[derive(Default)]
pub struct Body {
    panes: Vec<Text<'static>>,
    room: Room,
    is_fresh: bool,
    offset: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    /// How many panes fit side by side, up to `most`.
    pub fn panes(self, most: usize) -> usize {
        ((self.width + GUTTER) / (LEAST_PANE + GUTTER)).clamp(1, most.max(1))
    }

    /// The width of each of so many panes. A single one may also take all the room.
    pub fn pane_width(self, panes: usize) -> usize {
        let share = (self.width + GUTTER) / panes.max(1);
        share.saturating_sub(GUTTER).min(MOST_PANE)
    }
}

impl Body {
    /// The content has changed.
    pub fn refresh(&mut self) {
        self.is_fresh = false;
    }

    /// The content is new, and is read from its top.
    pub fn restart(&mut self) {
        (self.is_fresh, self.offset) = (false, 0);
    }

    /// Returns whether the key was one that scrolls.
    pub fn scroll(&mut self, key: Key) -> bool {
        let moved = moved(self.offset, key, self.room.height.saturating_sub(2).max(1));
        self.offset = moved.unwrap_or(self.offset).min(self.last_offset());
        moved.is_some()
    }

    /// Whether there is more above, and below.
    pub(super) fn has_more(&self) -> (bool, bool) {
        (self.offset > 0, self.offset < self.last_offset())
    }

    pub(super) fn render(
        &mut self,
        area: Rect,
        buffer: &mut Buffer,
        panes: impl FnOnce(Room) -> Vec<Text<'static>>,
    ) {
        let room = Room {
            width: area.width.into(),
            height: area.height.into(),
        };
        if !self.is_fresh || self.room != room {
            (self.panes, self.room, self.is_fresh) = (panes(room), room, true);
        }
        self.offset = self.offset.min(self.last_offset());
        let width = room.pane_width(self.panes.len());
        for (index, pane) in self.panes.iter().enumerate() {
            let x = area.x + (index * (width + GUTTER)) as u16;
            // A short pane stays in sight while a longer one scrolls on.
            let offset = self.offset.min(pane.height().saturating_sub(room.height));
            for (y, line) in (area.top()..area.bottom()).zip(&pane.lines[offset..]) {
                buffer.set_line(x, y, line, area.right() - x);
            }
            for y in (area.top()..area.bottom()).filter(|_| index > 0) {
                buffer.set_string(x - 2, y, "│", FAINT);
            }
        }
    }

    fn last_offset(&self) -> usize {
        let tallest = self.panes.iter().map(Text::height).max().unwrap_or(0);
        tallest.saturating_sub(self.room.height)
    }
}

/// Where a key moves a position in a list, with no upper bound. `None` for other keys.
pub fn moved(at: usize, key: Key, page: usize) -> Option<usize> {
    Some(match key {
        Key::Down | Key::Char('j') => at + 1,
        Key::Up | Key::Char('k') => at.saturating_sub(1),
        Key::PageDown | Key::Char(' ') => at + page,
        Key::PageUp => at.saturating_sub(page),
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => return None,
    })
}
