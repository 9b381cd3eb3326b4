//! Lists, trees and graphs. The node types belong to the solution, which may implement traits for
//! them or define its own, so the glue reaches them through these traits.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Reader, Writer};

pub type Shared<N> = Option<Rc<RefCell<N>>>;

const MOST_NODES: usize = 1_000_000;

pub trait AsListNode: Sized {
    fn make(val: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
}

/// A list node that can be part of a cycle.
pub trait AsCyclicListNode: Sized {
    fn make(val: i32, next: Shared<Self>) -> Self;
    fn next(&mut self) -> &mut Shared<Self>;
}

pub trait AsTreeNode: Sized {
    fn make(val: i32) -> Self;
    fn parts(&mut self) -> (i32, [&mut Shared<Self>; 2]);
}

pub trait AsGraphNode: Sized {
    fn make(val: i32) -> Self;
    fn parts(&mut self) -> (i32, &mut Vec<Rc<RefCell<Self>>>);
}

/// Why an answer is not a copy of a graph.
enum BadCopy {
    Original(i32),
    Duplicate(i32),
    Misnumbered,
}

impl Reader<'_> {
    pub fn linked_list<N: AsListNode>(&mut self) -> Option<Box<N>> {
        let values = self.read::<Vec<i32>>().into_iter();
        values.rfold(None, |next, val| {
            let node = Box::new(N::make(val, next));
            self.given.add((address(&*node), val));
            Some(node)
        })
    }

    pub fn cyclic_list<N: AsCyclicListNode>(&mut self) -> Shared<N> {
        let values = self.read::<Vec<i32>>().into_iter();
        values.rfold(None, |next, val| Some(share(N::make(val, next))))
    }

    pub fn tree<N: AsTreeNode>(&mut self) -> Shared<N> {
        let values = self.read::<Vec<Option<i32>>>().into_iter();
        let slots: Vec<Shared<N>> = values
            .map(|val| val.map(|val| share(N::make(val))))
            .collect();
        let mut children = slots.iter().skip(1).cloned();
        for node in slots.iter().flatten() {
            for child in node.borrow_mut().parts().1 {
                *child = children.next().flatten();
            }
        }
        slots.into_iter().next().flatten()
    }

    /// All the nodes, so that a copy can be told from them.
    pub fn graph<N: AsGraphNode>(&mut self) -> Vec<Rc<RefCell<N>>> {
        let lists = self.read::<Vec<Vec<usize>>>();
        let nodes: Vec<_> = (1..=lists.len())
            .map(|val| share(N::make(val as i32)))
            .collect();
        for (node, list) in nodes.iter().zip(lists) {
            *node.borrow_mut().parts().1 = list.iter().map(|val| nodes[val - 1].clone()).collect();
        }
        nodes
    }
}

impl Writer {
    pub fn linked_list<N: AsListNode>(&mut self, mut link: &Option<Box<N>>, reader: &Reader) {
        self.open();
        while let Some(node) = link.as_deref() {
            let (val, next) = node.parts();
            self.cost.note_returned((address(node), val), &reader.given);
            self.write(&val);
            link = next;
        }
        self.close();
    }

    pub fn tree<N: AsTreeNode>(&mut self, root: &Shared<N>) {
        let Some(slots) = level_order(root) else {
            return self.fail(&["tree-cycle"]);
        };
        let mut values: Vec<Option<i32>> = slots.iter().map(value_of).collect();
        while values.last() == Some(&None) {
            values.pop();
        }
        self.write(&values);
    }

    pub fn node<N: AsTreeNode>(&mut self, node: &Shared<N>) {
        self.write(&value_of(node));
    }

    pub fn graph<N: AsGraphNode>(&mut self, start: &Shared<N>, originals: &[Rc<RefCell<N>>]) {
        match adjacency(start, originals) {
            Ok(lists) => self.write(&lists),
            Err(BadCopy::Original(val)) => self.fail(&["not-a-copy", &val.to_string()]),
            Err(BadCopy::Duplicate(val)) => self.fail(&["duplicate-node", &val.to_string()]),
            Err(BadCopy::Misnumbered) => self.fail(&["misnumbered-graph"]),
        }
    }
}

pub fn close_cycle<N: AsCyclicListNode>(head: &Shared<N>, position: i32) {
    let next = |node: &Rc<RefCell<N>>| node.borrow_mut().next().clone();
    let nodes: Vec<_> = std::iter::successors(head.clone(), next).collect();
    if let (Some(tail), Ok(position)) = (nodes.last(), usize::try_from(position)) {
        *tail.borrow_mut().next() = Some(nodes[position].clone());
    }
}

pub fn find_node<N: AsTreeNode>(root: &Shared<N>, val: i32) -> Shared<N> {
    level_order(root)?
        .into_iter()
        .find(|node| value_of(node) == Some(val))?
}

fn address<N>(node: &N) -> usize {
    node as *const N as usize
}

pub fn share<N>(node: N) -> Rc<RefCell<N>> {
    Rc::new(RefCell::new(node))
}

fn value_of<N: AsTreeNode>(node: &Shared<N>) -> Option<i32> {
    node.as_ref().map(|node| node.borrow_mut().parts().0)
}

/// `None` if it never ends.
fn level_order<N: AsTreeNode>(root: &Shared<N>) -> Option<Vec<Shared<N>>> {
    let mut slots = vec![root.clone()];
    for index in 0..MOST_NODES {
        match slots.get(index).cloned() {
            Some(Some(node)) => {
                slots.extend(node.borrow_mut().parts().1.map(|child| child.clone()))
            }
            Some(None) => {}
            None => return Some(slots),
        }
    }
    None
}

fn adjacency<N: AsGraphNode>(
    start: &Shared<N>,
    originals: &[Rc<RefCell<N>>],
) -> Result<Vec<Vec<i32>>, BadCopy> {
    let value = |node: &Rc<RefCell<N>>| node.borrow_mut().parts().0;
    let originals = BTreeSet::from_iter(originals.iter().map(Rc::as_ptr));
    let mut found = BTreeMap::new();
    let mut waiting: Vec<_> = start.iter().cloned().collect();
    while let Some(node) = waiting.pop() {
        let val = value(&node);
        if originals.contains(&Rc::as_ptr(&node)) {
            return Err(BadCopy::Original(val));
        }
        let neighbours = node.borrow_mut().parts().1.clone();
        match found.insert(val, (node.clone(), neighbours.iter().map(value).collect())) {
            None => waiting.extend(neighbours),
            Some((known, _)) if Rc::ptr_eq(&known, &node) => {}
            Some(_) => return Err(BadCopy::Duplicate(val)),
        }
    }
    if start.iter().any(|node| value(node) != 1)
        || !found.keys().copied().eq(1..=found.len() as i32)
    {
        return Err(BadCopy::Misnumbered);
    }
    Ok(found.into_values().map(|(_, list)| list).collect())
}
