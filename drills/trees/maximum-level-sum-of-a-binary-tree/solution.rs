use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let root = root.unwrap();
        let (mut best_sum, mut best_level) = (root.borrow().val, 1);
        let (mut level, mut number) = (vec![root], 1);
        while !level.is_empty() {
            let (mut total, mut below) = (0, Vec::new());
            for node in level {
                let node = node.borrow();
                total += node.val;
                below.extend(node.left.clone());
                below.extend(node.right.clone());
            }
            if total > best_sum {
                (best_sum, best_level) = (total, number);
            }
            level = below;
            number += 1;
        }
        best_level
    }
}
