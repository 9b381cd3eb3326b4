use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn floor_and_ceiling(root: Tree, x: i32) -> Vec<i32> {
        let (mut floor, mut ceiling) = (-1, -1);
        let mut next = root;
        while let Some(node) = next {
            let node = node.borrow();
            if node.val == x {
                return vec![x, x];
            }
            if node.val < x {
                floor = node.val;
                next = node.right.clone();
            } else {
                ceiling = node.val;
                next = node.left.clone();
            }
        }
        vec![floor, ceiling]
    }
}
