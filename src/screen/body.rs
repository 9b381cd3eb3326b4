//! The part of a screen that scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;

use super::Key;
use crate::view::style::FAINT;

/// In a narrower pane most lines of code would have to be broken.
const MIN_PANE_WIDTH: usize = 56;
/// Longer lines of prose are hard to read.
const MAX_PANE_WIDTH: usize = 100;
/// The columns between two panes.
const GUTTER: usize = 3;

/// Panes side by side, laid out once and scrolled together.
#[derive(Default)]
pub struct Body {
    panes: Vec<Text<'static>>,
    size: BodySize,
    is_laid_out: bool,
    /// How many lines have been scrolled off the top.
    offset: usize,
    /// A mark to scroll to at the next draw.
    wanted_mark: Option<char>,
}

/// The space that the body has, in terminal cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BodySize {
    pub width: usize,
    pub height: usize,
}

impl BodySize {
    /// How many panes fit side by side, up to `max`.
    pub fn pane_count(self, max: usize) -> usize {
        ((self.width + GUTTER) / (MIN_PANE_WIDTH + GUTTER)).clamp(1, max.max(1))
    }

    /// The width of each pane, when this many stand side by side.
    pub fn pane_width(self, panes: usize) -> usize {
        let share = (self.width + GUTTER) / panes.max(1);
        share.saturating_sub(GUTTER).min(MAX_PANE_WIDTH)
    }
}

impl Body {
    /// Has the panes laid out again at the next draw, and keeps the scroll position.
    pub fn invalidate(&mut self) {
        self.is_laid_out = false;
    }

    /// Has the panes laid out again at the next draw, and scrolls to the top.
    pub fn reset(&mut self) {
        (self.is_laid_out, self.offset) = (false, 0);
    }

    /// Has the panes laid out again at the next draw, and scrolls until the first line with this mark
    /// is in sight, or else to the top.
    pub fn scroll_to(&mut self, mark: char) {
        (self.is_laid_out, self.wanted_mark) = (false, Some(mark));
    }

    /// Returns whether the key was one that scrolls.
    pub fn scroll(&mut self, key: Key) -> bool {
        let offset =
            position_after_key(self.offset, key, self.size.height.saturating_sub(2).max(1));
        self.offset = offset.unwrap_or(self.offset).min(self.last_offset());
        offset.is_some()
    }

    /// Whether lines are hidden above the visible part, and whether below it.
    pub(super) fn has_more(&self) -> (bool, bool) {
        (self.offset > 0, self.offset < self.last_offset())
    }

    pub(super) fn render(
        &mut self,
        area: Rect,
        buffer: &mut Buffer,
        panes: impl FnOnce(BodySize) -> Vec<Text<'static>>,
    ) {
        let size = BodySize {
            width: area.width.into(),
            height: area.height.into(),
        };
        if !self.is_laid_out || self.size != size {
            (self.panes, self.size, self.is_laid_out) = (panes(size), size, true);
        }
        if let Some(mark) = self.wanted_mark.take() {
            self.offset = self.offset_that_shows(mark);
        }
        self.offset = self.offset.min(self.last_offset());
        let width = size.pane_width(self.panes.len());
        for (index, pane) in self.panes.iter().enumerate() {
            let x = area.x + (index * (width + GUTTER)) as u16;
            // A short pane stays in sight while a longer one scrolls on.
            let offset = self.offset.min(pane.height().saturating_sub(size.height));
            for (y, line) in (area.top()..area.bottom()).zip(&pane.lines[offset..]) {
                buffer.set_line(x, y, line, area.right() - x);
            }
            for y in (area.top()..area.bottom()).filter(|_| index > 0) {
                buffer.set_string(x - 2, y, "│", FAINT);
            }
        }
    }

    fn offset_that_shows(&self, mark: char) -> usize {
        let mut lines = self.panes.iter().take(1).flat_map(|pane| &pane.lines);
        let marked = lines.position(|line| line.iter().any(|span| span.content.contains(mark)));
        match marked {
            Some(at) if at + 1 >= self.size.height => at - self.size.height / 2,
            _ => 0,
        }
    }

    fn last_offset(&self) -> usize {
        let height = self.panes.iter().map(Text::height).max().unwrap_or(0);
        height.saturating_sub(self.size.height)
    }
}

/// Where a key moves a position in a list, with no upper bound. `None` for other keys.
pub fn position_after_key(at: usize, key: Key, page: usize) -> Option<usize> {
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
