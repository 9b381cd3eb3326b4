use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn delete_node(root: Tree, key: i32) -> Tree {
        let root = root?;
        let mut node = root.borrow_mut();
        match key.cmp(&node.val) {
            Ordering::Less => node.left = Self::delete_node(node.left.take(), key),
            Ordering::Greater => node.right = Self::delete_node(node.right.take(), key),
            Ordering::Equal => {
                let (Some(_), Some(right)) = (&node.left, &node.right) else {
                    return node.left.take().or(node.right.take());
                };
                let successor = smallest(&right.borrow());
                node.val = successor;
                node.right = Self::delete_node(node.right.take(), successor);
            }
        }
        drop(node);
        Some(root)
    }
}

fn smallest(node: &TreeNode) -> i32 {
    let left = node.left.as_ref();
    left.map_or(node.val, |left| smallest(&left.borrow()))
}
