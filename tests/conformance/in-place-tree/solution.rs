impl Solution {
    pub fn mirror_bst(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        if let Some(node) = root {
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
        }
    }
}
