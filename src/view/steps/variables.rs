//! The variables of one step, each drawn as what the code uses it for.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use serde_json::Value;

use super::{nodes, pointers};
use crate::drill::Notation;
use crate::lang::{ItemsKind, Step, Steps, TracedValue};
use crate::view::grid::Grid;
use crate::view::page::{Page, span, wrap};
use crate::view::style::{ACCENT, FAINT, NOTICE, PLAIN};

const MAX_LINES: usize = 4;
const LONGEST_TEXT: usize = 200;
const CHANGED: Style = NOTICE.bold().underlined();

pub struct Variables<'a> {
    pub steps: &'a Steps,
    pub step: &'a Step,
    /// The step before in the same call.
    pub before: Option<&'a Step>,
    pub notation: Notation,
    pub only_changes: bool,
}

impl Variables<'_> {
    pub fn write(&self, page: &mut Page) {
        let mut shown = Vec::from_iter(&self.step.variables);
        shown.retain(|(name, _)| {
            !self.only_changes || self.before.is_none() || self.has_changed(name)
        });
        let (short, long): (Vec<_>, Vec<_>) = shown
            .into_iter()
            .partition(|(name, value)| self.is_short(name, value));
        let mut lines: Vec<Line> = Vec::new();
        for spans in short
            .into_iter()
            .map(|(name, value)| self.assignment(name, value))
        {
            let width: usize = spans.iter().map(Span::width).sum();
            match lines
                .last_mut()
                .filter(|it| it.width() + 3 + width <= page.width())
            {
                Some(line) => line
                    .spans
                    .extend([Span::raw("   ")].into_iter().chain(spans)),
                None => lines.extend(wrap(spans, page.width())),
            }
        }
        page.lines(lines);
        for (name, value) in long {
            let mut label = self.label(name);
            label.content.to_mut().push_str("  ");
            let width = page.width().saturating_sub(label.width());
            page.hang(label, self.picture(name, value, width));
        }
        let pictures = |step| nodes::pictures(step, self, page.width());
        let now = pictures(self.step);
        if !self.only_changes || self.before.is_none_or(|it| pictures(it) != now) {
            page.lines(now);
        }
    }

    /// The value on one line, as its language would print it.
    pub fn inline(&self, value: &TracedValue) -> String {
        match value {
            TracedValue::Items(kind, items, length) => {
                let (open, close) = brackets(*kind);
                let items = items.iter().map(|it| self.inline(it));
                format!("{open}{}{close}", joined(items, *length))
            }
            TracedValue::Map(entries, length) => {
                let entries = entries.iter().map(|entry| self.entry(entry));
                format!("{{{}}}", joined(entries, *length))
            }
            TracedValue::Object(class, fields) => {
                let fields = fields
                    .iter()
                    .map(|(name, it)| format!("{name}={}", self.inline(it)));
                format!("{class}({})", joined(fields, 0))
            }
            TracedValue::Node(number) => match self.step.nodes.get(number) {
                Some(node) => format!("node {}", self.inline(node.value())),
                None => "a node".to_owned(),
            },
            TracedValue::Mask(bits) => format!("{bits} = 0b{bits:b}"),
            TracedValue::Text(text) => text.clone(),
            TracedValue::Plain(value) => self.notation.write(value, None, LONGEST_TEXT),
        }
    }

    fn entry(&self, (key, value): &(TracedValue, TracedValue)) -> String {
        format!("{}: {}", self.inline(key), self.inline(value))
    }

    /// Whether it shares a line with others.
    fn is_short(&self, name: &str, value: &TracedValue) -> bool {
        match value {
            TracedValue::Items(kind, _, length) => *kind == ItemsKind::Tuple && *length <= 4,
            TracedValue::Map(..) | TracedValue::Object(..) => false,
            TracedValue::Plain(Value::String(_)) => !self.steps.indices.contains_key(name),
            _ => true,
        }
    }

    fn earlier(&self, name: &str) -> Option<&TracedValue> {
        self.before?.variable(name)
    }

    fn has_changed(&self, name: &str) -> bool {
        self.before.is_some() && self.earlier(name) != self.step.variable(name)
    }

    fn label(&self, name: &str) -> Span<'static> {
        match self.has_changed(name) {
            true => span(format!("*{name}"), NOTICE.bold()),
            false => span(name, FAINT),
        }
    }

    fn assignment(&self, name: &str, value: &TracedValue) -> Vec<Span<'static>> {
        let has_changed = self.has_changed(name);
        let style = if has_changed { NOTICE.bold() } else { PLAIN };
        let mut spans = vec![
            self.label(name),
            span(" = ", FAINT),
            span(self.inline(value), style),
        ];
        if let Some(earlier @ TracedValue::Plain(_)) = self.earlier(name).filter(|_| has_changed) {
            spans.push(span(format!(" (was {})", self.inline(earlier)), FAINT));
        }
        spans
    }

    fn picture(&self, name: &str, value: &TracedValue, width: usize) -> Vec<Line<'static>> {
        let earlier = self.earlier(name);
        let style = |is_new: bool| {
            if is_new && earlier.is_some() {
                CHANGED
            } else {
                PLAIN
            }
        };
        match value {
            TracedValue::Items(kind, items, length) => {
                let grid = (*kind == ItemsKind::Grid).then(|| self.grid(name, value, width));
                if let Some(lines) = grid.flatten() {
                    return lines;
                }
                let old = match earlier {
                    Some(TracedValue::Items(_, old, _)) => &old[..],
                    _ => &[],
                };
                // Items keep their places in a list, but move along a queue or a heap.
                let is_new = |at: usize| match kind {
                    ItemsKind::Set | ItemsKind::Queue | ItemsKind::Heap => {
                        !old.contains(&items[at])
                    }
                    _ => old.get(at) != Some(&items[at]),
                };
                let item = |at| span(self.inline(&items[at]), style(is_new(at)));
                let (open, close) = match kind {
                    _ if items.is_empty() => brackets(*kind),
                    ItemsKind::Queue => ("front [", "] back"),
                    ItemsKind::Stack => ("[", "] top"),
                    ItemsKind::Heap => ("heap, least first [", "]"),
                    _ => brackets(*kind),
                };
                let items = Vec::from_iter((0..items.len()).map(item));
                self.row(name, [open, ", ", close], items, *length, width)
            }
            TracedValue::Map(entries, length) => {
                let is_old =
                    |it| matches!(earlier, Some(TracedValue::Map(old, _)) if old.contains(it));
                let entries = entries
                    .iter()
                    .map(|it| span(self.entry(it), style(!is_old(it))));
                self.row("", ["{", ", ", "}"], entries.collect(), *length, width)
            }
            TracedValue::Plain(Value::String(text)) => {
                let letters = Vec::from_iter(text.chars().map(|it| span(it.to_string(), PLAIN)));
                self.row(name, ["\"", "", "\""], letters, 0, width)
            }
            _ => self.row(
                "",
                ["", "", ""],
                vec![span(self.inline(value), PLAIN)],
                1,
                width,
            ),
        }
    }

    /// Items between brackets, with the variables that index `name` pointing at them.
    fn row(
        &self,
        name: &str,
        [open, separator, close]: [&str; 3],
        items: Vec<Span<'static>>,
        length: usize,
        width: usize,
    ) -> Vec<Line<'static>> {
        let (mut line, mut columns) = (Line::from(span(open, FAINT)), Vec::new());
        for item in items {
            line.push_span(span(if columns.is_empty() { "" } else { separator }, FAINT));
            columns.push(line.width());
            line.push_span(item);
        }
        let is_whole = length <= columns.len();
        line.push_span(span(if is_whole { "" } else { ", …" }, FAINT));
        // An index one past the end points at the closing bracket.
        columns.extend(is_whole.then(|| line.width()));
        line.push_span(span(close, FAINT));
        if line.width() > width || !is_whole {
            let mut lines = wrap(line.spans, width);
            if lines.len() > MAX_LINES || !is_whole {
                lines.truncate(MAX_LINES - 1);
                lines.push(
                    span(format!("… {} in all", length.max(columns.len() - 1)), FAINT).into(),
                );
            }
            return lines;
        }
        let indices = self.steps.indices.get(name).into_iter().flatten();
        let marks = indices.filter_map(|it| Some((*columns.get(self.index(it)?)?, it.as_str())));
        [line]
            .into_iter()
            .chain(pointers(marks.collect()))
            .collect()
    }

    fn index(&self, name: &str) -> Option<usize> {
        let value = self.step.to_json(self.step.variable(name)?);
        value.as_u64()?.try_into().ok()
    }

    /// A changed cell has a `*`, and the one that the code is at has a `▸`.
    fn grid(&self, name: &str, value: &TracedValue, width: usize) -> Option<Vec<Line<'static>>> {
        let mut grid = Grid::of(&self.step.to_json(value))?;
        let earlier = self
            .earlier(name)
            .and_then(|it| Grid::of(&self.step.to_json(it)));
        for (at, old) in earlier.iter().flat_map(Grid::cells) {
            if let Some(cell) = grid.cell_mut(at).filter(|it| it.content != old.content) {
                *cell = span(format!("*{}", cell.content), CHANGED);
            }
        }
        let mut legend = Vec::new();
        for [row, column] in self.steps.cells.get(name).into_iter().flatten() {
            let at = self.index(row).zip(self.index(column));
            if let Some((at, cell)) = at.and_then(|at| Some((at, grid.cell_mut(at)?))) {
                if !cell.content.starts_with('▸') {
                    *cell = span(format!("▸{}", cell.content), cell.style.bold().reversed());
                }
                legend.push(format!("▸ [{row}][{column}] is {at:?}"));
            }
        }
        let mut lines = grid.draw(width)?;
        lines.extend((!legend.is_empty()).then(|| span(legend.join("   "), ACCENT).into()));
        Some(lines)
    }
}

fn brackets(kind: ItemsKind) -> (&'static str, &'static str) {
    match kind {
        ItemsKind::Tuple => ("(", ")"),
        ItemsKind::Set => ("{", "}"),
        _ => ("[", "]"),
    }
}

/// `length` is how many there are in all, where only the first are given.
fn joined(items: impl Iterator<Item = String>, length: usize) -> String {
    let mut items = Vec::from_iter(items);
    items.extend((length > items.len()).then(|| "…".to_owned()));
    items.join(", ")
}
