//! Grids, with their rows and columns numbered.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use serde_json::Value;

use super::page::span;
use super::style::{ACCENT, FAINT, NOTICE, PLAIN, STRONG};
use crate::kit::Cell;

/// A taller grid would push all else off the screen.
const MAX_ROWS: usize = 30;

/// A rectangle of styled cells, which is never empty.
#[derive(Clone)]
pub struct Grid(Vec<Vec<Span<'static>>>);

impl Grid {
    /// Reads JSON rows that are strings, or lists of numbers or characters.
    pub fn of(value: &Value) -> Option<Self> {
        let row = |row: &Value| match row {
            Value::String(text) => Some(text.chars().map(String::from).collect()),
            Value::Array(cells) => cells.iter().map(text_of).collect::<Option<Vec<_>>>(),
            _ => None,
        };
        let rows = value.as_array().filter(|rows| rows.len() <= MAX_ROWS)?;
        Self::from_rows(&rows.iter().map(row).collect::<Option<Vec<_>>>()?)
    }

    /// `None` unless the rows make a rectangle that is short enough to draw.
    pub fn from_rows(rows: &[Vec<String>]) -> Option<Self> {
        let columns = rows.first().filter(|_| rows.len() <= MAX_ROWS)?.len();
        let styled =
            |row: &Vec<String>| row.iter().map(|text| span(text, style_of(text))).collect();
        let is_rectangle = columns > 0 && rows.iter().all(|row| row.len() == columns);
        is_rectangle.then(|| Self(rows.iter().map(styled).collect()))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.len(), self.0[0].len())
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, &Span<'static>)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(r, row)| row.iter().enumerate().map(move |(c, cell)| ((r, c), cell)))
    }

    pub fn cell_mut(&mut self, (row, column): Cell) -> Option<&mut Span<'static>> {
        self.0.get_mut(row)?.get_mut(column)
    }

    /// Draws the grid, or returns `None` if it is wider than `width`.
    pub fn draw(&self, width: usize) -> Option<Vec<Line<'static>>> {
        let (rows, columns) = self.size();
        let margin = (rows - 1).to_string().len();
        let cell_width = self.cells().map(|(_, cell)| cell.width()).max()?.max(1);
        if margin + 1 + columns * (cell_width + 1) > width {
            return None;
        }
        // Narrow cells have room for only the last digit of their column.
        let number = |column| {
            format!(
                " {:>cell_width$}",
                if cell_width == 1 { column % 10 } else { column }
            )
        };
        let column_numbers = " ".repeat(margin + 1) + &(0..columns).map(number).collect::<String>();
        let mut lines = vec![Line::from(span(column_numbers, FAINT))];
        for (index, row) in self.0.iter().enumerate() {
            let mut line = Line::from(span(format!("{index:>margin$}│"), FAINT));
            for cell in row {
                line.push_span(" ".repeat(cell_width + 1 - cell.width()));
                line.push_span(cell.clone());
            }
            lines.push(line);
        }
        Some(lines)
    }
}

fn text_of(cell: &Value) -> Option<String> {
    match cell {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) if *number == i32::MAX.into() => Some("∞".to_owned()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(flag) => Some(if *flag { "T" } else { "F" }.to_owned()),
        _ => None,
    }
}

/// Symbols that usually mean an empty cell are dim, so that the others stand out.
fn style_of(text: &str) -> Style {
    match text {
        "." | "0" | "-1" | "∞" => FAINT,
        "@" => STRONG,
        "#" | "1" => PLAIN,
        _ if text.starts_with(char::is_uppercase) => NOTICE,
        _ => ACCENT,
    }
}
