use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn right_side_view(root: Tree) -> Vec<i32> {
        let mut view = Vec::new();
        let mut level = Vec::from_iter(root);
        while let Some(last) = level.last() {
            view.push(last.borrow().val);
            let mut below = Vec::new();
            for node in level {
                let node = node.borrow();
                below.extend(node.left.clone());
                below.extend(node.right.clone());
            }
            level = below;
        }
        view
    }
}
