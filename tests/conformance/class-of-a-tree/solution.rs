struct BSTIterator {
    node: Option<Rc<RefCell<TreeNode>>>,
}

impl BSTIterator {
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self {
        Self { node: root }
    }

    fn next(&mut self) -> i32 {
        let node = self.node.take().unwrap();
        let node = node.borrow();
        self.node = node.right.clone();
        node.val
    }

    fn has_next(&self) -> bool {
        self.node.is_some()
    }
}
