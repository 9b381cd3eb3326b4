//! One typed value: as a picture where it has one that fits, or else as JSON.

use ratatui::style::Style;
use ratatui::text::Line;
use serde_json::Value;

use super::grid::Grid;
use super::nodes;
use super::page::{span, wrap};
use super::style::FAINT;
use crate::drill::{Param, Type};

/// One value's JSON is cut after this many lines.
const MAX_LINES: usize = 3;

/// A type cannot tell a grid from a list of edges or of words, but the customary names can.
const GRID_NAMES: [&str; 7] = ["grid", "board", "mat", "maze", "image", "heights", "rooms"];

/// Draws values within a width, and remembers whether it had to cut any.
pub struct ValueFormatter {
    pub width: usize,
    pub was_truncated: bool,
}

impl ValueFormatter {
    pub fn new(width: usize) -> Self {
        Self {
            width: width.max(10),
            was_truncated: false,
        }
    }

    /// Draws a tree, a linked list or a graph. `cycle` is the index that a list's tail links to.
    pub fn picture(
        &self,
        value: &Value,
        ty: &Type,
        cycle: Option<usize>,
    ) -> Option<Vec<Line<'static>>> {
        let items = value.as_array()?;
        match ty {
            Type::TreeNode => nodes::tree(items, self.width),
            Type::ListNode | Type::CyclicList => nodes::linked_list(items, cycle, self.width),
            Type::GraphNode => nodes::graph(items, self.width),
            _ if ty.item() == Some(&Type::ListNode) && (1..=8).contains(&items.len()) => {
                let chain = |list: &Value| match list.as_array()?.as_slice() {
                    [] => Some(vec![span("empty", FAINT).into()]),
                    values => nodes::linked_list(values, None, self.width),
                };
                Some(
                    items
                        .iter()
                        .map(chain)
                        .collect::<Option<Vec<_>>>()?
                        .concat(),
                )
            }
            _ => None,
        }
    }

    pub fn json(&mut self, value: &Value, style: Style) -> Vec<Line<'static>> {
        let max_chars = self.width * MAX_LINES;
        let text = inline(value, max_chars);
        let mut lines = wrap(vec![span(&text, style)], self.width);
        if lines.len() > MAX_LINES || text.chars().count() > max_chars {
            self.was_truncated = true;
            lines.truncate(MAX_LINES - 1);
            lines.push(span(format!("… {}", describe_size(value)), FAINT).into());
        }
        lines
    }
}

/// The argument as a grid, if it is meant as one.
pub fn grid_of(param: &Param, value: &Value) -> Option<Grid> {
    let name = param.name.to_lowercase();
    let is_named = GRID_NAMES.iter().any(|word| name.contains(word));
    let is_grid = match (param.ty.depth(), param.ty.innermost()) {
        (2, Type::Char) => true,
        (1, Type::String) => is_named,
        (2, _) => is_named && matches!(param.ty, Type::Array(_)),
        _ => false,
    };
    is_grid.then(|| Grid::of(value))?
}

/// JSON with a space after each comma. It stops soon after `max_chars` characters.
pub fn inline(value: &Value, max_chars: usize) -> String {
    let Value::Array(items) = value else {
        return value.to_string().chars().take(max_chars + 1).collect();
    };
    let mut text = String::from("[");
    for (index, item) in items.iter().enumerate() {
        let Some(left) = max_chars.checked_sub(text.chars().count()) else {
            return text;
        };
        text += if index > 0 { ", " } else { "" };
        text += &inline(item, left);
    }
    text + "]"
}

fn describe_size(value: &Value) -> String {
    match value {
        Value::Array(items) if items.len() == 1 => describe_size(&items[0]),
        Value::Array(items) => format!("{} items in all", items.len()),
        Value::String(text) => format!("{} characters in all", text.chars().count()),
        _ => "and more".to_owned(),
    }
}
