use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn zigzag_level_order(root: Tree) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let (mut row, mut below) = (Vec::new(), Vec::new());
            for node in level {
                let node = node.borrow();
                row.push(node.val);
                below.extend(node.left.clone());
                below.extend(node.right.clone());
            }
            if rows.len() % 2 == 1 {
                row.reverse();
            }
            rows.push(row);
            level = below;
        }
        rows
    }
}
