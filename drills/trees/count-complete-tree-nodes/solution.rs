use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn count_nodes(root: Tree) -> i32 {
        let (mut count, mut next) = (0, root);
        while let Some(node) = next {
            let node = node.borrow();
            let (left, right) = (height(&node.left), height(&node.right));
            // One subtree is full, and with `node` it makes a power of two.
            if left == right {
                count += 1 << left;
                next = node.right.clone();
            } else {
                count += 1 << right;
                next = node.left.clone();
            }
        }
        count
    }
}

fn height(node: &Tree) -> u32 {
    node.as_ref()
        .map_or(0, |node| 1 + height(&node.borrow().left))
}
