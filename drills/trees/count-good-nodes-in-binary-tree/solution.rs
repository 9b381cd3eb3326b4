use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn good_nodes(root: Tree) -> i32 {
        count(&root, i32::MIN)
    }
}

fn count(node: &Tree, greatest: i32) -> i32 {
    let Some(node) = node else { return 0 };
    let node = node.borrow();
    let good = i32::from(node.val >= greatest);
    let greatest = greatest.max(node.val);
    good + count(&node.left, greatest) + count(&node.right, greatest)
}
