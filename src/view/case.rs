//! One case: its arguments, the expected answer and the learner's.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use serde_json::Value;

use super::calls::calls;
use super::difference::difference;
use super::grid::Grid;
use super::overlay::with_path;
use super::page::{Page, padded, span};
use super::style::{BAD, FAINT, GOOD, PLAIN};
use super::value::{ValueFormatter, grid_of};
use crate::drill::{Function, Manifest, Notation, Signature, Type};
use crate::judge::Failure;
use crate::kit::Trace;

/// An answer with more characters than this is hard to compare by eye, so it gets a diff.
const MAX_LENGTH_WITHOUT_DIFF: usize = 40;
/// A grid with more rows would push the answers off the screen, so they come before it.
const MAX_ROWS_ABOVE_ANSWERS: usize = 10;

/// How the code's answer stands to the expected one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Right,
    /// A long answer gets a diff.
    Differs,
    /// Several answers are right, and a message says what is wrong, so a diff would mislead.
    Explained,
}

/// Writes the parts of a case on a page, each with its label, in one column.
pub struct CaseWriter<'a> {
    page: &'a mut Page,
    manifest: &'a Manifest,
    formatter: ValueFormatter,
    label_width: usize,
}

impl<'a> CaseWriter<'a> {
    pub fn new(page: &'a mut Page, manifest: &'a Manifest, notation: Notation) -> Self {
        let names = manifest.signature.argument_names().into_iter();
        let names = names.filter(|_| !matches!(manifest.signature, Signature::Class(_)));
        let label_width = names.chain(["expected"]).map(str::len).max().unwrap_or(0);
        let formatter = ValueFormatter::new(page.width().saturating_sub(label_width + 4), notation);
        Self {
            page,
            manifest,
            formatter,
            label_width,
        }
    }

    pub fn was_truncated(&self) -> bool {
        self.formatter.was_truncated
    }

    pub fn example(&mut self, args: &Value, answer: &Value) {
        if let Signature::Class(_) = self.manifest.signature {
            return calls(self.page, &mut self.formatter, args, answer, None);
        }
        self.arguments(args, None);
        self.answer("answer", args, answer, PLAIN, None);
    }

    pub fn result(&mut self, failure: &Failure, trace: Option<&Trace>, comparison: Comparison) {
        let (args, expected) = (failure.args.value(), failure.expected.value());
        let got = failure.got.as_ref().map(|got| got.value());
        if let Signature::Class(_) = self.manifest.signature {
            // The reference's draws are no more right than the code's, so none is marked as wrong.
            if let Some(got) = got.as_ref().filter(|_| self.manifest.random) {
                return calls(self.page, &mut self.formatter, &args, got, None);
            }
            return calls(
                self.page,
                &mut self.formatter,
                &args,
                &expected,
                got.as_ref().filter(|_| comparison != Comparison::Right),
            );
        }
        let is_tall = |(param, value)| {
            grid_of(param, value).is_some_and(|it| it.size().0 > MAX_ROWS_ABOVE_ANSWERS)
        };
        let values = args.as_array().into_iter().flatten();
        if self.function().params.iter().zip(values).any(is_tall) {
            self.answers(&args, &expected, got.as_ref(), comparison);
            self.arguments(&args, trace);
        } else {
            self.arguments(&args, trace);
            self.answers(&args, &expected, got.as_ref(), comparison);
        }
    }

    pub fn note(&mut self, label: &str, text: &str) {
        self.page.item(self.label(label), text, PLAIN);
    }

    pub fn row(&mut self, label: &str, lines: Vec<Line<'static>>) {
        self.page.hang(self.label(label), lines);
    }

    /// With a `trace`, its shortest path is drawn on the argument that is a grid.
    pub fn arguments(&mut self, args: &Value, trace: Option<&Trace>) {
        if let Signature::Class(_) = self.manifest.signature {
            return calls(self.page, &mut self.formatter, args, &Value::Null, None);
        }
        let params = &self.function().params;
        let cycle_param = params.iter().position(|param| param.ty == Type::CycleIndex);
        let cycle = cycle_param.and_then(|at| usize::try_from(args[at].as_u64()?).ok());
        for (index, param) in params.iter().enumerate() {
            let value = &args[index];
            let picture = match grid_of(param, value) {
                Some(grid) => trace
                    .and_then(|trace| with_path(&grid, trace, self.formatter.width))
                    .or_else(|| grid.draw(self.formatter.width)),
                None => self.formatter.picture(value, &param.ty, cycle),
            };
            let is_drawn = picture.is_some();
            let mut lines =
                picture.unwrap_or_else(|| self.formatter.text(value, Some(&param.ty), PLAIN));
            // A grid is drawn without quotes, so characters that are digits would look like numbers.
            if let Some(digit) = value[0][0]
                .as_str()
                .filter(|cell| cell.parse::<u8>().is_ok())
                && is_drawn
            {
                lines.push(span(format!("of characters, such as '{digit}'"), FAINT).into());
            }
            self.row(&param.name, lines);
        }
    }

    fn answers(
        &mut self,
        args: &Value,
        expected: &Value,
        got: Option<&Value>,
        comparison: Comparison,
    ) {
        self.answer("expected", args, expected, GOOD, None);
        let Some(got) = got else {
            return;
        };
        let is_drawn = match comparison {
            Comparison::Right => self.answer("got", args, got, GOOD, None),
            _ => self.answer("got", args, got, BAD, Some(expected)),
        };
        let inline = |value| self.formatter.inline(value, None, MAX_LENGTH_WITHOUT_DIFF);
        let is_long = |value| inline(value).len() > MAX_LENGTH_WITHOUT_DIFF;
        if comparison == Comparison::Differs && !is_drawn && (is_long(expected) || is_long(got)) {
            let lines = difference(expected, got, self.manifest.order, self.formatter);
            self.row("diff", lines);
        }
    }

    /// Writes one answer, and returns whether it was drawn as a picture rather than as text. In a
    /// grid, the cells that differ from `expected` are marked.
    fn answer(
        &mut self,
        label: &str,
        args: &Value,
        answer: &Value,
        style: Style,
        expected: Option<&Value>,
    ) -> bool {
        let function = self.function();
        let types = match self.manifest.signature {
            Signature::RoundTrip(_) => vec![&function.params[0].ty],
            _ => function.outputs(),
        };
        let (lines, is_drawn) = match types[..] {
            [ty] => match self.picture(ty, args, answer, expected) {
                Some(lines) => (lines, true),
                None => (self.formatter.text(answer, Some(ty), style), false),
            },
            _ if answer
                .as_array()
                .is_some_and(|parts| parts.len() == types.len()) =>
            {
                (self.parts(answer, style), false)
            }
            _ => (self.formatter.text(answer, None, style), false),
        };
        self.row(label, lines);
        is_drawn
    }

    /// The returned value, then each argument that is changed in place.
    fn parts(&mut self, answer: &Value, style: Style) -> Vec<Line<'static>> {
        let function = self.function();
        let changed = function.params.iter().filter(|param| param.in_place);
        let returned = function.returns.iter().map(|_| "returns");
        let names = returned.chain(changed.map(|param| param.name.as_str()));
        let mut page = Page::new(self.formatter.width);
        for (index, name) in names.enumerate() {
            let width = self.formatter.width.saturating_sub(name.len() + 1);
            let mut formatter = ValueFormatter::new(width, self.formatter.notation);
            page.hang(
                span(format!("{name} "), FAINT),
                formatter.text(&answer[index], Some(function.outputs()[index]), style),
            );
            self.formatter.was_truncated |= formatter.was_truncated;
        }
        page.finish().lines
    }

    fn picture(
        &self,
        ty: &Type,
        args: &Value,
        answer: &Value,
        expected: Option<&Value>,
    ) -> Option<Vec<Line<'static>>> {
        if ty.depth() < 2 {
            return self.formatter.picture(answer, ty, None);
        }
        // An answer is a grid where it has the shape of a grid that was given. A `list` of that
        // shape is more likely a list of coordinates.
        let mut grid = Grid::of(answer).filter(|_| matches!(ty, Type::Array(_)))?;
        let (rows, columns) = grid.size();
        let params = self.function().params.iter().enumerate();
        let mut given = params.filter_map(|(at, param)| grid_of(param, &args[at]));
        given.find(|given| [(rows, columns), (columns, rows)].contains(&given.size()))?;
        let expected = expected
            .and_then(Grid::of)
            .filter(|expected| expected.size() == (rows, columns));
        for (at, right) in expected.iter().flat_map(Grid::cells) {
            if let Some(cell) = grid
                .cell_mut(at)
                .filter(|cell| cell.content != right.content)
            {
                *cell = span(format!("✗{}", cell.content), BAD);
            }
        }
        grid.draw(self.formatter.width)
    }

    fn function(&self) -> &'a Function {
        &self.manifest.signature.functions()[0]
    }

    fn label(&self, label: &str) -> Span<'static> {
        span(format!("  {}  ", padded(label, self.label_width)), FAINT)
    }
}
