//! The steps that code takes on one case, as a harness records them.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::drill::Json;
use crate::process::{Fault, unfold_table};

#[derive(Debug, Deserialize)]
pub struct Steps {
    pub steps: Vec<Step>,
    /// For each list, the variables that the code uses as its indices.
    pub indices: BTreeMap<String, Vec<String>>,
    /// For each grid, the pairs of variables that the code uses as its row and column.
    pub cells: BTreeMap<String, Vec<[String; 2]>>,
    /// Whether the code was stopped at the limit on steps or on their size.
    pub cut: bool,
    /// `None` where the code was stopped or failed.
    pub answer: Option<[Value; 1]>,
    /// The kind and the details of the fault that ended the code.
    pub fault: Option<Value>,
    /// Why there is no answer, where the code returned nodes that make none.
    #[serde(skip)]
    pub invalid_answer: Option<Fault>,
}

/// The state before a line runs, or as a call ends.
#[derive(Debug, Deserialize)]
pub struct Step {
    pub line: usize,
    pub event: StepEvent,
    pub function: String,
    /// A number that all the steps of one call share.
    pub call: usize,
    /// How many calls are under way, with this one.
    pub depth: usize,
    pub variables: Vec<(String, TracedValue)>,
    /// Every node that the variables lead to, by a number that it keeps from step to step.
    pub nodes: BTreeMap<usize, TracedNode>,
    /// What was printed since the step before.
    pub output: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StepEvent {
    Line,
    Return(TracedValue),
    Exception(String),
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TracedValue {
    /// The first items, and how many there are in all.
    Items(ItemsKind, Vec<Self>, usize),
    /// The first entries of a map, and how many there are in all.
    Map(Vec<(Self, Self)>, usize),
    /// The name of its class, and its fields.
    Object(String, Vec<(String, Self)>),
    Node(usize),
    /// A number that the code uses as a set of bits.
    Mask(u64),
    /// Anything else, in the words of its language.
    Text(String),
    #[serde(untagged)]
    Plain(Value),
}

/// What a sequence is, or what the code uses it as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemsKind {
    List,
    Tuple,
    Set,
    Queue,
    Stack,
    Heap,
    Grid,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TracedNode {
    List(TracedValue, Option<usize>),
    Tree(TracedValue, [Option<usize>; 2]),
    Graph(TracedValue, Vec<usize>),
}

impl Steps {
    /// Puts the answer as the drill writes it in place of a table of nodes.
    pub fn unfold_answer(&mut self, args: &Json) {
        let reply = self
            .answer
            .take()
            .map(|[it]| unfold_table(Json::of(&it), args));
        match reply.transpose() {
            Ok(answer) => self.answer = answer.map(|it| [it.value()]),
            Err(fault) => self.invalid_answer = Some(fault),
        }
    }

    /// The step before this one in the same call, from which its changes are counted.
    pub fn before(&self, index: usize) -> Option<&Step> {
        let call = self.steps.get(index)?.call;
        self.steps[..index].iter().rfind(|step| step.call == call)
    }
}

impl TracedNode {
    pub fn value(&self) -> &TracedValue {
        let (Self::List(value, _) | Self::Tree(value, _) | Self::Graph(value, _)) = self;
        value
    }
}

impl Step {
    pub fn variable(&self, name: &str) -> Option<&TracedValue> {
        let found = self.variables.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value)
    }

    /// The numbers of a linked list's nodes, up to its end or to the first that comes again.
    pub fn chain(&self, head: usize) -> Vec<usize> {
        let (mut chain, mut next) = (Vec::new(), Some(head));
        while let Some(number) = next.filter(|number| !chain.contains(number))
            && let Some(TracedNode::List(_, following)) = self.nodes.get(&number)
        {
            chain.push(number);
            next = *following;
        }
        chain
    }

    /// The numbers of a tree's nodes in level order. A node that comes again has no children there.
    pub fn level_order(&self, root: usize) -> Vec<Option<usize>> {
        let (mut order, mut seen, mut at) = (vec![Some(root)], HashSet::new(), 0);
        while let Some(&entry) = order.get(at) {
            match entry.map(|number| (seen.insert(number), self.nodes.get(&number))) {
                Some((true, Some(TracedNode::Tree(_, children)))) => order.extend(children),
                Some(_) => order.extend([None, None]),
                None => {}
            }
            at += 1;
        }
        while order.pop_if(|entry| entry.is_none()).is_some() {}
        order
    }

    /// The value as plain JSON, with lists and trees as LeetCode writes them.
    pub fn to_json(&self, value: &TracedValue) -> Value {
        let value_of = |number: usize| self.nodes.get(&number).map(|it| self.to_json(it.value()));
        match value {
            TracedValue::Items(_, items, _) => items.iter().map(|it| self.to_json(it)).collect(),
            TracedValue::Map(entries, _) => {
                let key = |key| match self.to_json(key) {
                    Value::String(text) => text,
                    other => other.to_string(),
                };
                let entries = entries.iter();
                entries.map(|(k, v)| (key(k), self.to_json(v))).collect()
            }
            TracedValue::Object(_, fields) => (fields.iter())
                .map(|(name, value)| (name.clone(), self.to_json(value)))
                .collect(),
            TracedValue::Node(number) => match self.nodes.get(number) {
                Some(TracedNode::List(..)) => {
                    self.chain(*number).into_iter().map(value_of).collect()
                }
                Some(TracedNode::Tree(..)) => (self.level_order(*number).into_iter())
                    .map(|entry| entry.and_then(value_of))
                    .collect(),
                _ => json!(value_of(*number)),
            },
            TracedValue::Mask(bits) => json!(bits),
            TracedValue::Text(text) => json!(text),
            TracedValue::Plain(value) => value.clone(),
        }
    }
}
