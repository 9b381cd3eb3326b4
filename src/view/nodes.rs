//! Trees, linked lists and graphs. Each gives `None` where it is too large to draw.

use ratatui::text::{Line, Span};
use serde_json::Value;

use super::page::span;
use super::style::{FAINT, NOTICE, PLAIN};
use crate::drill::Notation;

const MAX_LINES: usize = 12;
const MAX_ENTRIES: usize = 128;

/// A node of a tree, with its position in the drawing.
struct PlacedNode {
    label: Span<'static>,
    depth: usize,
    children: [Option<usize>; 2],
    /// The column where its label starts.
    left: usize,
}

/// One line for each level, from a tree in level order.
pub fn tree(entries: &[Value], width: usize) -> Option<Vec<Line<'static>>> {
    let label = |entry: &Value| match entry {
        Value::Null => Some(None),
        _ => Some(Some(span(entry.as_i64()?.to_string(), PLAIN))),
    };
    let labels = entries.iter().take(MAX_ENTRIES + 1).map(label);
    labelled_tree(labels.collect::<Option<_>>()?, width)
}

/// The same with any text for each node.
pub fn labelled_tree(
    labels: Vec<Option<Span<'static>>>,
    width: usize,
) -> Option<Vec<Line<'static>>> {
    let mut nodes = nodes_of(labels)?;
    let levels = nodes.last()?.depth + 1;
    if assign_columns(&mut nodes, 0, 0) > width + 1 || levels > MAX_LINES {
        return None;
    }
    let mut lines = vec![Line::default(); levels];
    let middle =
        |index: usize| nodes[index].left + nodes[index].label.width().saturating_sub(1) / 2;
    for node in &nodes {
        let line = &mut lines[node.depth];
        let [left, right] = node.children.map(|child| child.map(middle));
        line.push_span(" ".repeat(left.unwrap_or(node.left) - line.width()));
        if let Some(column) = left {
            line.push_span(span(
                format!("┌{}", "─".repeat(node.left - column - 1)),
                FAINT,
            ));
        }
        line.push_span(node.label.clone());
        if let Some(column) = right {
            line.push_span(span(
                format!("{}┐", "─".repeat(column - line.width())),
                FAINT,
            ));
        }
    }
    Some(lines)
}

/// `cycle` is the index that the tail links back to.
pub fn linked_list(
    values: &[Value],
    cycle: Option<usize>,
    notation: Notation,
    width: usize,
) -> Option<Vec<Line<'static>>> {
    if values.len() > MAX_ENTRIES {
        return None;
    }
    let (mut line, mut target) = (Line::default(), None);
    for (index, value) in values.iter().enumerate() {
        if index > 0 {
            line.push_span(span(" → ", FAINT));
        }
        if cycle == Some(index) {
            target = Some(line.width());
        }
        line.push_span(span(notation.write(value, None, width), PLAIN));
    }
    if target.is_none() {
        let arrow = if values.is_empty() { "" } else { " → " };
        line.push_span(span(format!("{arrow}{}", notation.null), FAINT));
    }
    let back_link = target.map(|column| {
        line.push_span(span(" ─┐", NOTICE));
        let dashes = "─".repeat(line.width() - column - 2);
        Line::from(span(format!("{}↑{dashes}┘", " ".repeat(column)), NOTICE))
    });
    (line.width() <= width).then(|| [line].into_iter().chain(back_link).collect())
}

/// Each of the nodes 1 to n with its neighbours.
pub fn graph(neighbours: &[Value], width: usize) -> Option<Vec<Line<'static>>> {
    let line = |(index, list): (usize, &Value)| {
        let list: Vec<String> = list.as_array()?.iter().map(Value::to_string).collect();
        let line = Line::from(vec![
            span((index + 1).to_string(), PLAIN),
            span(if list.is_empty() { " alone" } else { " ↔ " }, FAINT),
            span(list.join(", "), PLAIN),
        ]);
        (line.width() <= width).then_some(line)
    };
    let lines = neighbours.iter().enumerate().map(line);
    (1..=MAX_LINES)
        .contains(&neighbours.len())
        .then(|| lines.collect())?
}

/// Each node on a line, with its index and the index that its `random` leads to.
pub fn random_list(
    nodes: &[Value],
    notation: Notation,
    width: usize,
) -> Option<Vec<Line<'static>>> {
    if !(1..=MAX_LINES).contains(&nodes.len()) {
        return None;
    }
    let write = |value| notation.write(value, None, width);
    let column = nodes.iter().map(|node| write(&node[0]).len()).max()?;
    let digits = (nodes.len() - 1).to_string().len();
    let mut lines = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let target = match &node[1] {
            Value::Null => notation.null.to_owned(),
            index => format!("node {index}"),
        };
        lines.push(Line::from(vec![
            span(format!("node {index:digits$}: "), FAINT),
            span(format!("{:>column$}", write(&node[0])), PLAIN),
            span("  random → ", FAINT),
            span(target, PLAIN),
        ]));
    }
    lines
        .iter()
        .all(|line| line.width() <= width)
        .then_some(lines)
}

/// Each node on a line, with its quarters indented under it.
pub fn quad_tree(entries: &[Value], width: usize) -> Option<Vec<Line<'static>>> {
    const QUARTERS: [&str; 4] = ["top left ", "top right ", "bottom left ", "bottom right "];
    // In level order, the children of the nth node are the nth four entries after the root.
    let places = Vec::from_iter((0..entries.len()).filter(|&at| !entries[at].is_null()));
    if places.len() > MAX_LINES + 1 || places.first() != Some(&0) {
        return None;
    }
    let (mut lines, mut waiting) = (Vec::new(), vec![(0, 0, "")]);
    while let Some((place, depth, quarter)) = waiting.pop() {
        let Ok(number) = places.binary_search(&place) else {
            continue;
        };
        let text = match &entries[place] {
            node if node[0] == 1 => format!("leaf {}", node[1]),
            _ => "split".to_owned(),
        };
        let label = span(format!("{}{quarter}", "  ".repeat(depth)), FAINT);
        lines.push(Line::from(vec![label, span(text, PLAIN)]));
        let children = QUARTERS.iter().enumerate().rev();
        waiting.extend(children.map(|(at, name)| (4 * number + 1 + at, depth + 1, *name)));
    }
    lines
        .iter()
        .all(|line| line.width() <= width)
        .then_some(lines)
}

/// The nodes in level order, or `None` if the entries are not a tree, as a learner's may not be.
fn nodes_of(entries: Vec<Option<Span<'static>>>) -> Option<Vec<PlacedNode>> {
    if entries.len() > MAX_ENTRIES {
        return None;
    }
    let mut nodes: Vec<PlacedNode> = Vec::new();
    let entries = entries.into_iter().enumerate();
    for (index, label) in entries.filter_map(|(index, label)| Some((index, label?))) {
        let mut depth = 0;
        if let Some(slot) = index.checked_sub(1) {
            let next = nodes.len();
            let parent = nodes.get_mut(slot / 2)?;
            parent.children[slot % 2] = Some(next);
            depth = parent.depth + 1;
        }
        nodes.push(PlacedNode {
            label,
            depth,
            children: [None; 2],
            left: 0,
        });
    }
    Some(nodes)
}

/// Gives each node columns of its own, from left to right, and returns the first unused column.
fn assign_columns(nodes: &mut [PlacedNode], index: usize, next_column: usize) -> usize {
    let [left, right] = nodes[index].children;
    nodes[index].left = left.map_or(next_column, |child| {
        assign_columns(nodes, child, next_column)
    });
    let next_column = nodes[index].left + nodes[index].label.width() + 1;
    right.map_or(next_column, |child| {
        assign_columns(nodes, child, next_column)
    })
}
