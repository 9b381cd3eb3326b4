use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let (mut means, mut level) = (Vec::new(), Vec::from_iter(root));
        while !level.is_empty() {
            let (mut total, mut below) = (0, Vec::new());
            for node in &level {
                let node = node.borrow();
                total += i64::from(node.val);
                below.extend(node.left.clone());
                below.extend(node.right.clone());
            }
            means.push(total as f64 / level.len() as f64);
            level = below;
        }
        means
    }
}
