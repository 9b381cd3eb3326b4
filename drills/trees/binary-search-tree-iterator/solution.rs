use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    stack: Vec<Rc<RefCell<TreeNode>>>,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        let mut iterator = Self { stack: Vec::new() };
        iterator.push_left_edge(root);
        iterator
    }

    fn next(&mut self) -> i32 {
        let node = self.stack.pop().unwrap();
        let node = node.borrow();
        self.push_left_edge(node.right.clone());
        node.val
    }

    fn has_next(&self) -> bool {
        !self.stack.is_empty()
    }

    fn push_left_edge(&mut self, mut next: Tree) {
        while let Some(node) = next {
            next = node.borrow().left.clone();
            self.stack.push(node);
        }
    }
}
