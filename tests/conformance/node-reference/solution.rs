impl Solution {
    pub fn parent_of(
        root: Option<Rc<RefCell<TreeNode>>>,
        child: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let node = root?;
        let sides = [node.borrow().left.clone(), node.borrow().right.clone()];
        if sides
            .iter()
            .flatten()
            .any(|side| child.iter().any(|child| Rc::ptr_eq(side, child)))
        {
            return Some(node);
        }
        sides
            .into_iter()
            .find_map(|side| Self::parent_of(side, child.clone()))
    }
}
