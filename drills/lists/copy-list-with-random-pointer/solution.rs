use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn copy_random_list(head: Link) -> Link {
        let nodes = || std::iter::successors(head.clone(), |node| node.borrow().next.clone());
        let mut copies = HashMap::new();
        for node in nodes() {
            let copy = Node::new(node.borrow().val);
            copies.insert(Rc::as_ptr(&node), Rc::new(RefCell::new(copy)));
        }
        let copy_of = |link: &Link| link.as_ref().map(|node| copies[&Rc::as_ptr(node)].clone());
        for node in nodes() {
            let mut copy = copies[&Rc::as_ptr(&node)].borrow_mut();
            copy.next = copy_of(&node.borrow().next);
            copy.random = copy_of(&node.borrow().random);
        }
        copy_of(&head)
    }
}
