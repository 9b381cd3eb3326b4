//! One typed value: as a picture where it has one that fits, or else as text.

use ratatui::style::Style;
use ratatui::text::Line;
use serde_json::Value;

use super::grid::Grid;
use super::nodes;
use super::page::{span, wrap};
use super::style::FAINT;
use crate::drill::{Notation, Param, Type};

/// One value's text is cut after this many lines.
const MAX_LINES: usize = 3;
/// A longer list or string is hard to count by eye, so its length is given.
const MAX_COUNTED_BY_EYE: usize = 10;

/// Draws values within a width, and remembers whether it had to cut any.
#[derive(Clone, Copy)]
pub struct ValueFormatter {
    pub width: usize,
    pub notation: Notation,
    pub was_truncated: bool,
}

impl ValueFormatter {
    pub fn new(width: usize, notation: Notation) -> Self {
        Self {
            width: width.max(10),
            notation,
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
        let chain = |values, cycle| nodes::linked_list(values, cycle, self.notation, self.width);
        let chains = || {
            let chains = items.iter().map(|list| chain(list.as_array()?, None));
            let is_few = (1..=8).contains(&items.len());
            Some(
                is_few
                    .then(|| chains.collect::<Option<Vec<_>>>())??
                    .concat(),
            )
        };
        match ty {
            Type::TreeNode => nodes::tree(items, self.width),
            // An argument is a tree, and an answer has a chain for each depth.
            Type::NextTreeNode => nodes::tree(items, self.width).or_else(chains),
            Type::RandomListNode => nodes::random_list(items, self.notation, self.width),
            Type::QuadNode => nodes::quad_tree(items, self.width),
            Type::ListNode | Type::CyclicList => chain(items, cycle),
            Type::GraphNode => nodes::graph(items, self.width),
            _ if ty.item() == Some(&Type::ListNode) => chains(),
            _ => None,
        }
    }

    /// The value as text, with its length if it is long.
    pub fn text(&mut self, value: &Value, ty: Option<&Type>, style: Style) -> Vec<Line<'static>> {
        let max_chars = self.width * MAX_LINES;
        let text = self.inline(value, ty, max_chars);
        let mut lines = wrap(vec![span(&text, style)], self.width);
        let is_cut = lines.len() > MAX_LINES || text.chars().count() > max_chars;
        let length = describe_length(value, ty, is_cut);
        if is_cut {
            self.was_truncated = true;
            lines.truncate(MAX_LINES - 1);
            let length = length.map_or("and more".to_owned(), |it| format!("{it} in all"));
            lines.push(span(format!("… {length}"), FAINT).into());
        } else if let Some(length) = length {
            let length = span(format!("  ({})", length), FAINT);
            lines = wrap(vec![span(&text, style), length], self.width);
        }
        lines
    }

    /// The value on one line. It stops soon after `max_chars` characters.
    pub fn inline(&self, value: &Value, ty: Option<&Type>, max_chars: usize) -> String {
        let notation = self.notation;
        match (value.as_array(), ty) {
            (Some(nodes), Some(ty))
                if nodes.is_empty()
                    && (matches!(ty, Type::TreeNode | Type::GraphNode)
                        || ty.is_sent_as_table()) =>
            {
                notation.null.to_owned()
            }
            (Some(nodes), Some(ty @ (Type::ListNode | Type::CyclicList))) => {
                let values = nodes.iter().take(max_chars);
                let values = values.map(|it| notation.write(it, None, max_chars));
                // The tail of a list that may have a cycle is given by another argument.
                let end = (*ty == Type::ListNode).then(|| notation.null.to_owned());
                Vec::from_iter(values.chain(end)).join(" → ")
            }
            (Some(lists), Some(ty)) if ty.item() == Some(&Type::ListNode) => {
                let lists = lists.iter().take(max_chars);
                let lists = lists.map(|it| self.inline(it, ty.item(), max_chars));
                format!("[{}]", Vec::from_iter(lists).join(", "))
            }
            _ => notation.write(value, ty, max_chars),
        }
    }
}

/// The argument as a grid, if it is meant as one.
pub fn grid_of(param: &Param, value: &Value) -> Option<Grid> {
    param.is_grid().then(|| Grid::of(value))?
}

fn describe_length(value: &Value, ty: Option<&Type>, is_cut: bool) -> Option<String> {
    let (length, noun) = match (value, ty) {
        (
            Value::Array(nodes),
            Some(
                Type::TreeNode
                | Type::ListNode
                | Type::CyclicList
                | Type::RandomListNode
                | Type::QuadNode,
            ),
        ) => (nodes.iter().filter(|it| !it.is_null()).count(), "nodes"),
        (Value::Array(items), _) if items.len() == 1 && is_cut => {
            return describe_length(&items[0], None, is_cut);
        }
        (Value::Array(items), _) => (items.len(), "items"),
        (Value::String(text), _) => (text.chars().count(), "characters"),
        _ => return None,
    };
    (is_cut || length > MAX_COUNTED_BY_EYE).then(|| format!("{length} {noun}"))
}
