//! The nodes that an answer lists as a table, since their links may lead anywhere.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::nodes::{Shared, share};
use super::{Reader, Writer};

pub trait AsTableNode: Sized {
    /// Its type in a signature.
    const KIND: &str;
    /// Its values and its links, in the order of a row.
    fn row(&self) -> (Vec<i32>, Vec<&Shared<Self>>);
}

pub trait AsRandomListNode: Sized {
    fn make(val: i32) -> Self;
    fn link(&mut self, next: Shared<Self>, random: Shared<Self>);
}

impl Reader<'_> {
    /// All the nodes, so that a copy can be told from them.
    pub fn random_list<N: AsRandomListNode>(&mut self) -> Vec<Rc<RefCell<N>>> {
        let pairs = self.read::<Vec<Vec<Option<i32>>>>();
        let make = |pair: &Vec<Option<i32>>| share(N::make(pair[0].unwrap_or_default()));
        let nodes = Vec::from_iter(pairs.iter().map(make));
        for (index, pair) in pairs.iter().enumerate() {
            let random = pair[1].map(|target| nodes[target as usize].clone());
            (nodes[index].borrow_mut()).link(nodes.get(index + 1).cloned(), random);
        }
        nodes
    }
}

impl Writer {
    /// A row for each of the `originals`, and then for each other node that can be reached.
    pub fn table<N: AsTableNode>(&mut self, start: &Shared<N>, originals: &[Rc<RefCell<N>>]) {
        let mut nodes = originals.to_vec();
        let mut numbers = BTreeMap::from_iter(nodes.iter().map(Rc::as_ptr).zip(0..));
        let mut number_of = |link: &Shared<N>, nodes: &mut Vec<_>| {
            let node = link.as_ref()?;
            Some(*numbers.entry(Rc::as_ptr(node)).or_insert_with(|| {
                nodes.push(node.clone());
                nodes.len() as i32 - 1
            }))
        };
        let first = number_of(start, &mut nodes);
        let mut rows: Vec<Vec<Option<i32>>> = Vec::new();
        while let Some(node) = nodes.get(rows.len()).cloned() {
            let node = node.borrow();
            let (values, links) = node.row();
            let links = links.into_iter().map(|link| number_of(link, &mut nodes));
            rows.push(values.into_iter().map(Some).chain(links).collect());
        }
        self.object(N::KIND, |writer| {
            writer.open();
            writer.write(&first);
            writer.write(&rows);
            writer.close();
        });
    }
}
