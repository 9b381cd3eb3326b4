//! One typed value: as a picture where it has one that fits, or else as JSON.

use ratatui::style::Style;
use ratatui::text::Line;
use serde_json::Value;

use super::grid::Grid;
use super::nodes;
use super::page::{span, wrap};
use super::style::FAINT;
use crate::drill::{Param, Type};

/// Of JSON, for one value.
const MOST_LINES: usize = 3;

/// A type cannot tell a grid from a list of edges or of words, but the customary names can.
const GRID_NAMES: [&str; 7] = ["grid", "board", "mat", "maze", "image", "heights", "rooms"];

/// Draws values within a width, and remembers whether it had to cut any.
pub struct Pen {
    pub width: usize,
    pub has_cut: bool,
}

impl Pen {
    pub fn new(width: usize) -> Self {
        Self {
            width: width.max(10),
            has_cut: false,
        }
    }

    /// `cycle` is the index that a list's tail links back to.
    pub fn picture(
        &self,
        value: &Value,
        ty: &Type,
        cycle: Option<usize>,
    ) -> Option<Vec<Line<'static>>> {
        let items = value.as_array()?;
        match ty {
            Type::TreeNode => nodes::tree(items, self.width),
            Type::ListNode | Type::CyclicList => nodes::chain(items, cycle, self.width),
            Type::GraphNode => nodes::graph(items, self.width),
            _ if ty.item() == Some(&Type::ListNode) && (1..=8).contains(&items.len()) => {
                let chain = |list: &Value| match list.as_array()?.as_slice() {
                    [] => Some(vec![span("empty", FAINT).into()]),
                    values => nodes::chain(values, None, self.width),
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
        let room = self.width * MOST_LINES;
        let text = inline(value, room);
        let mut lines = wrap(vec![span(&text, style)], self.width);
        if lines.len() > MOST_LINES || text.chars().count() > room {
            self.has_cut = true;
            lines.truncate(MOST_LINES - 1);
            lines.push(span(format!("… {}", size_of(value)), FAINT).into());
        }
        lines
    }
}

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

/// JSON with a space after each comma. It stops soon after `room` characters.
pub fn inline(value: &Value, room: usize) -> String {
    let Value::Array(items) = value else {
        return value.to_string().chars().take(room + 1).collect();
    };
    let mut text = String::from("[");
    for (index, item) in items.iter().enumerate() {
        let Some(left) = room.checked_sub(text.chars().count()) else {
            return text;
        };
        text += if index > 0 { ", " } else { "" };
        text += &inline(item, left);
    }
    text + "]"
}

fn size_of(value: &Value) -> String {
    match value {
        Value::Array(items) if items.len() == 1 => size_of(&items[0]),
        Value::Array(items) => format!("{} items in all", items.len()),
        Value::String(text) => format!("{} characters in all", text.chars().count()),
        _ => "and more".to_owned(),
    }
}
