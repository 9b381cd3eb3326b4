//! Builds styled text that keeps within a width, with any control characters spelled out.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::style::{ACCENT, FAINT, PLAIN, STRONG};
use crate::text::printable;

/// Nothing can be laid out in fewer columns, so a narrower page takes this width.
const MIN_WIDTH: usize = 20;

/// Text that is built from top to bottom. Each method adds lines to its end.
pub struct Page {
    lines: Vec<Line<'static>>,
    width: usize,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self {
            lines: Vec::new(),
            width: width.max(MIN_WIDTH),
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// One line, cut where it is too long.
    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(cut(line.into(), self.width));
    }

    /// One line that is never cut, since it holds a path or a name to be copied.
    pub fn whole(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into());
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line<'static>>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    /// An empty line, unless the page is empty or already ends with one.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.lines.push(Line::default());
        }
    }

    /// Bold text, which wraps.
    pub fn title(&mut self, title: &str) {
        self.wrapped(vec![span(title, STRONG)]);
    }

    /// An empty line, and then one bold line.
    pub fn heading(&mut self, title: &str) {
        self.gap();
        self.line(span(title, STRONG));
    }

    /// Paragraphs with `code` spans, wrapped. Indented lines keep their spacing.
    pub fn prose(&mut self, text: &str) {
        self.item(Span::default(), text, PLAIN);
    }

    /// Prose with a hanging indent, after a marker such as a bullet or a label.
    pub fn item(&mut self, marker: Span<'static>, text: &str, style: Style) {
        let max_width = self.width.saturating_sub(marker.width());
        let lines = text.trim_end().lines().flat_map(|line| {
            if line.starts_with([' ', '\t']) {
                break_at_width(Line::from(span(line, style)), max_width)
            } else {
                wrap(with_code_spans(line, style), max_width)
            }
        });
        self.hang(marker, lines.collect());
    }

    /// Spans joined into one wrapped paragraph.
    pub fn wrapped(&mut self, spans: Vec<Span<'static>>) {
        self.lines(wrap(spans, self.width));
    }

    /// Lines with a hanging indent: the marker goes before the first, and as many spaces before
    /// the others.
    pub fn hang(&mut self, marker: Span<'static>, lines: Vec<Line<'static>>) {
        let indent = Span::raw(" ".repeat(marker.width()));
        let mut marker = Some(marker);
        for mut line in lines {
            let prefix = marker.take().unwrap_or_else(|| indent.clone());
            if line.width() > 0 || !prefix.content.trim().is_empty() {
                line.spans.insert(0, prefix);
            }
            self.line(line);
        }
    }

    pub fn finish(mut self) -> Text<'static> {
        self.lines.pop_if(|line| line.width() == 0);
        Text::from(self.lines)
    }
}

/// A span that is safe to draw whatever the text, since its control characters are spelled out.
pub fn span(text: impl AsRef<str>, style: Style) -> Span<'static> {
    let one_line = text.as_ref().replace('\t', "    ").replace('\n', "\\n");
    Span::styled(printable(&one_line), style)
}

/// The line within a width, ending in `…` where it was longer.
pub fn cut(line: Line<'static>, width: usize) -> Line<'static> {
    if line.width() <= width {
        return line;
    }
    let mut start = break_at_width(line, width.saturating_sub(1)).swap_remove(0);
    start.push_span(span("…", FAINT));
    start
}

/// Breaks a line at the width, wherever that falls. Gives at least one line.
fn break_at_width(line: Line<'static>, width: usize) -> Vec<Line<'static>> {
    let (mut lines, mut spans, mut used) = (Vec::new(), Vec::new(), 0);
    for span in &line.spans {
        let style = line.style.patch(span.style);
        let mut piece = String::new();
        for character in span.content.chars() {
            let columns = character.width().unwrap_or(0);
            if used + columns > width && used > 0 {
                spans.push(Span::styled(std::mem::take(&mut piece), style));
                lines.push(Line::from(std::mem::take(&mut spans)));
                used = 0;
            }
            piece.push(character);
            used += columns;
        }
        spans.push(Span::styled(piece, style));
    }
    lines.push(Line::from(spans));
    lines
}

/// Breaks spans into lines between words, and keeps their styles.
pub fn wrap(spans: Vec<Span<'static>>, width: usize) -> Vec<Line<'static>> {
    let whole: String = spans.iter().map(|span| &*span.content).collect();
    let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    let mut end = 0;
    let restyle = |piece: &str| {
        let start = end + whole[end..].find(piece).unwrap_or(0);
        end = start + piece.len();
        let mut at = 0;
        let parts = spans.iter().filter_map(|span| {
            let (from, to) = (at.max(start), (at + span.content.len()).min(end));
            at += span.content.len();
            (from < to).then(|| Span::styled(whole[from..to].to_owned(), span.style))
        });
        parts.collect::<Line>()
    };
    let pieces = textwrap::wrap(&whole, options);
    pieces.iter().map(|piece| &**piece).map(restyle).collect()
}

/// Puts blocks of lines next to each other, and starts a new row where the next does not fit.
pub fn side_by_side(blocks: Vec<Vec<Line<'static>>>, width: usize) -> Vec<Line<'static>> {
    const GUTTER: usize = 4;
    let mut lines: Vec<Line> = Vec::new();
    let (mut top, mut left) = (0, 0);
    for block in blocks {
        let columns = block.iter().map(Line::width).max().unwrap_or(0);
        if left > 0 && left + columns > width {
            (top, left) = (lines.len() + 1, 0);
        }
        lines.resize(lines.len().max(top + block.len()), Line::default());
        for (line, part) in lines[top..].iter_mut().zip(block) {
            line.push_span(" ".repeat(left.saturating_sub(line.width())));
            line.spans.extend(part.spans);
        }
        left += columns + GUTTER;
    }
    lines
}

/// The text, with spaces after it up to a width.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Styles the text between backticks as code. The backticks stay, since without colour
/// nothing else would tell `.` from a full stop.
fn with_code_spans(line: &str, style: Style) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        let tick = || span("`", FAINT);
        spans.extend([span(before, style), tick(), span(code, ACCENT), tick()]);
        rest = after;
    }
    spans.push(span(rest, style));
    spans
}
