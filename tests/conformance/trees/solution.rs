impl Solution {
    pub fn mirror_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let node = &mut *node.borrow_mut();
            (node.left, node.right) = (
                Self::mirror_tree(node.right.take()),
                Self::mirror_tree(node.left.take()),
            );
        }
        root
    }
}
