//! The linked lists and trees of one step, with the variables that point into them.

use std::collections::BTreeSet;

use ratatui::text::Line;

use super::pointers;
use super::variables::Variables;
use crate::lang::{Step, TracedNode, TracedValue};
use crate::view::nodes::labelled_tree;
use crate::view::page::span;
use crate::view::style::{ACCENT, FAINT, NOTICE, PLAIN};

/// Each list and each tree once, however many variables lead to it.
pub fn pictures(step: &Step, variables: &Variables, width: usize) -> Vec<Line<'static>> {
    let linked_to = BTreeSet::from_iter(step.nodes.values().flat_map(|node| match node {
        TracedNode::List(_, next) => vec![*next],
        TracedNode::Tree(_, children) => children.to_vec(),
        TracedNode::Graph(..) => Vec::new(),
    }));
    // Heads and roots come first. What is left after them lies on a cycle.
    let mut starts = Vec::from_iter(&step.nodes);
    starts.sort_by_key(|(number, _)| linked_to.contains(&Some(**number)));
    let mut drawing = Drawing {
        step,
        variables,
        drawn: BTreeSet::new(),
    };
    let mut lines = Vec::new();
    for (&number, node) in starts {
        match node {
            _ if drawing.drawn.contains(&number) => {}
            TracedNode::List(..) => lines.extend(drawing.chain(number)),
            TracedNode::Tree(..) => lines.extend(drawing.tree(number, width)),
            TracedNode::Graph(_, others) => lines.push(drawing.neighbours(number, others)),
        }
    }
    lines
}

struct Drawing<'a> {
    step: &'a Step,
    variables: &'a Variables<'a>,
    drawn: BTreeSet<usize>,
}

impl<'a> Drawing<'a> {
    fn chain(&mut self, head: usize) -> Vec<Line<'static>> {
        let (mut line, mut marks) = (Line::from("  "), Vec::new());
        let (mut next, mut own) = (Some(head), Vec::new());
        while let Some(number) = next
            && let Some(TracedNode::List(_, following)) = self.step.nodes.get(&number)
            && self.drawn.insert(number)
        {
            marks.extend(self.names_of(number).map(|name| (line.width(), name)));
            line.push_span(span(self.label(number), PLAIN));
            line.push_span(span(" → ", FAINT));
            own.push(number);
            next = *following;
        }
        line.push_span(match next {
            None => span(self.variables.notation.null, FAINT),
            Some(it) if own.contains(&it) => span(format!("back to {}", self.label(it)), NOTICE),
            Some(it) if self.drawn.contains(&it) => {
                span(format!("the {} above", self.label(it)), NOTICE)
            }
            Some(_) => span("…", FAINT),
        });
        [line].into_iter().chain(pointers(marks)).collect()
    }

    fn tree(&mut self, root: usize, width: usize) -> Vec<Line<'static>> {
        let order = self.step.level_order(root);
        self.drawn.extend(order.iter().flatten());
        let label = |number: usize| match Vec::from_iter(self.names_of(number)).join(",") {
            names if names.is_empty() => span(self.label(number), PLAIN),
            names => span(format!("{}◂{names}", self.label(number)), ACCENT.bold()),
        };
        let labels = order.iter().map(|entry| entry.map(label)).collect();
        let too_large = || vec![span("a tree too large to draw", FAINT).into()];
        let mut lines = labelled_tree(labels, width - 2).unwrap_or_else(too_large);
        lines
            .iter_mut()
            .for_each(|line| line.spans.insert(0, "  ".into()));
        lines
    }

    fn neighbours(&self, number: usize, others: &[usize]) -> Line<'static> {
        let others = Vec::from_iter(others.iter().map(|&other| self.label(other)));
        let names = self.names_of(number).map(|name| format!("  ◂{name}"));
        Line::from(vec![
            span(
                format!("  {} → [{}]", self.label(number), others.join(", ")),
                PLAIN,
            ),
            span(String::from_iter(names), ACCENT),
        ])
    }

    fn label(&self, number: usize) -> String {
        let node = self.step.nodes.get(&number);
        node.map_or("…".to_owned(), |it| self.variables.inline(it.value()))
    }

    fn names_of(&self, number: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let variables = self.step.variables.iter();
        let pointing = variables.filter(move |(_, value)| *value == TracedValue::Node(number));
        pointing.map(|(name, _)| name.as_str())
    }
}
