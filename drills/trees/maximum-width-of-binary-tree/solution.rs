use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn width_of_binary_tree(root: Tree) -> i32 {
        let mut best = 0;
        let mut level = vec![(root.unwrap(), 0_i64)];
        while !level.is_empty() {
            let (first, last) = (level[0].1, level[level.len() - 1].1);
            best = best.max(last - first + 1);
            let mut below = Vec::new();
            for (node, place) in level {
                let node = node.borrow();
                if let Some(left) = node.left.clone() {
                    below.push((left, 2 * (place - first)));
                }
                if let Some(right) = node.right.clone() {
                    below.push((right, 2 * (place - first) + 1));
                }
            }
            level = below;
        }
        best as i32
    }
}
