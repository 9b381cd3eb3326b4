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
use super::value::{Pen, grid_of, inline};
use crate::drill::{Function, Manifest, Signature, Type};
use crate::judge::Failure;
use crate::kit::Trace;

/// A list longer than this is hard to compare by eye.
const LONGEST_WITHOUT_DIFF: usize = 40;
/// A grid with more rows would push the answers off the screen, so they come before it.
const TALL: usize = 10;

/// Lays labelled values on a page, in one column.
pub struct Sheet<'a> {
    page: &'a mut Page,
    manifest: &'a Manifest,
    pen: Pen,
    label_width: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(page: &'a mut Page, manifest: &'a Manifest) -> Self {
        let names = manifest.signature.argument_names().into_iter();
        let names = names.filter(|_| !matches!(manifest.signature, Signature::Class(_)));
        let label_width = names.chain(["expected"]).map(str::len).max().unwrap_or(0);
        let pen = Pen::new(page.width().saturating_sub(label_width + 4));
        Self {
            page,
            manifest,
            pen,
            label_width,
        }
    }

    pub fn has_cut(&self) -> bool {
        self.pen.has_cut
    }

    pub fn example(&mut self, args: &Value, answer: &Value) {
        if let Signature::Class(_) = self.manifest.signature {
            return calls(self.page, &mut self.pen, args, answer, None);
        }
        self.arguments(args, None);
        self.answer("answer", args, answer, PLAIN, None);
    }

    /// With `compare`, also shows where a long answer differs.
    pub fn failure(&mut self, failure: &Failure, trace: Option<&Trace>, compare: bool) {
        let (args, expected) = (failure.args.value(), failure.expected.value());
        let got = failure.got.as_ref().map(|got| got.value());
        if let Signature::Class(_) = self.manifest.signature {
            return calls(self.page, &mut self.pen, &args, &expected, got.as_ref());
        }
        let is_tall = |(param, value)| grid_of(param, value).is_some_and(|it| it.size().0 > TALL);
        let values = args.as_array().into_iter().flatten();
        if self.function().params.iter().zip(values).any(is_tall) {
            self.answers(&args, &expected, got.as_ref(), compare);
            self.arguments(&args, trace);
        } else {
            self.arguments(&args, trace);
            self.answers(&args, &expected, got.as_ref(), compare);
        }
    }

    pub fn note(&mut self, label: &str, text: &str) {
        self.page.item(self.label(label), text, PLAIN);
    }

    pub fn row(&mut self, label: &str, lines: Vec<Line<'static>>) {
        self.page.hang(self.label(label), lines);
    }

    /// A grid has the shortest path of the `trace` laid over it.
    pub fn arguments(&mut self, args: &Value, trace: Option<&Trace>) {
        let params = &self.function().params;
        let at_cycle = params.iter().position(|param| param.ty == Type::CycleIndex);
        let cycle = at_cycle.and_then(|at| usize::try_from(args[at].as_u64()?).ok());
        for (index, param) in params.iter().enumerate() {
            let value = &args[index];
            let picture = match grid_of(param, value) {
                Some(grid) => trace
                    .and_then(|trace| with_path(&grid, trace, self.pen.width))
                    .or_else(|| grid.draw(self.pen.width)),
                None => self.pen.picture(value, &param.ty, cycle),
            };
            let is_drawn = picture.is_some();
            let mut lines = picture.unwrap_or_else(|| self.pen.json(value, PLAIN));
            // Drawn without their quotes, they would pass for numbers.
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

    fn answers(&mut self, args: &Value, expected: &Value, got: Option<&Value>, compare: bool) {
        self.answer("expected", args, expected, GOOD, None);
        let Some(got) = got else {
            return;
        };
        let is_drawn = self.answer("got", args, got, BAD, Some(expected));
        let is_long = |value| inline(value, LONGEST_WITHOUT_DIFF).len() > LONGEST_WITHOUT_DIFF;
        if compare && !is_drawn && (is_long(expected) || is_long(got)) {
            let lines = difference(expected, got, self.manifest.order, self.pen.width);
            self.row("diff", lines);
        }
    }

    /// Returns whether all of it is a picture. Cells that differ from `wanted` are marked.
    fn answer(
        &mut self,
        label: &str,
        args: &Value,
        answer: &Value,
        style: Style,
        wanted: Option<&Value>,
    ) -> bool {
        let function = self.function();
        let types = match self.manifest.signature {
            Signature::RoundTrip(_) => vec![&function.params[0].ty],
            _ => function.outputs(),
        };
        let (lines, is_drawn) = match types[..] {
            [ty] => match self.picture(ty, args, answer, wanted) {
                Some(lines) => (lines, true),
                None => (self.pen.json(answer, style), false),
            },
            _ if answer
                .as_array()
                .is_some_and(|parts| parts.len() == types.len()) =>
            {
                (self.parts(answer, style), false)
            }
            _ => (self.pen.json(answer, style), false),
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
        let mut page = Page::new(self.pen.width);
        for (index, name) in names.enumerate() {
            let mut pen = Pen::new(self.pen.width.saturating_sub(name.len() + 1));
            page.hang(
                span(format!("{name} "), FAINT),
                pen.json(&answer[index], style),
            );
            self.pen.has_cut |= pen.has_cut;
        }
        page.finish().lines
    }

    fn picture(
        &self,
        ty: &Type,
        args: &Value,
        answer: &Value,
        wanted: Option<&Value>,
    ) -> Option<Vec<Line<'static>>> {
        if ty.depth() < 2 {
            return self.pen.picture(answer, ty, None);
        }
        // An answer is a grid where it has the shape of a grid that was given. A `list` of that
        // shape is more likely to hold cells.
        let mut grid = Grid::of(answer).filter(|_| matches!(ty, Type::Array(_)))?;
        let (rows, columns) = grid.size();
        let params = self.function().params.iter().enumerate();
        let mut given = params.filter_map(|(at, param)| grid_of(param, &args[at]));
        given.find(|given| [(rows, columns), (columns, rows)].contains(&given.size()))?;
        let wanted = wanted
            .and_then(Grid::of)
            .filter(|wanted| wanted.size() == (rows, columns));
        for (at, right) in wanted.iter().flat_map(Grid::cells) {
            if let Some(cell) = grid
                .cell_mut(at)
                .filter(|cell| cell.content != right.content)
            {
                *cell = span(format!("✗{}", cell.content), BAD);
            }
        }
        grid.draw(self.pen.width)
    }

    fn function(&self) -> &'a Function {
        &self.manifest.signature.functions()[0]
    }

    fn label(&self, label: &str) -> Span<'static> {
        span(format!("  {}  ", padded(label, self.label_width)), FAINT)
    }
}
