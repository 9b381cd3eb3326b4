use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn connect(root: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let mut link = root.clone();
        while link.is_some() {
            let dummy = Rc::new(RefCell::new(Node::new(0)));
            let mut tail = dummy.clone();
            while let Some(node) = link {
                let node = node.borrow();
                for child in node.left.iter().chain(&node.right) {
                    tail.borrow_mut().next = Some(child.clone());
                    tail = child.clone();
                }
                link = node.next.clone();
            }
            link = dummy.borrow_mut().next.take();
        }
        root
    }
}
