use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn diameter_of_binary_tree(root: Tree) -> i32 {
        let mut best = 0;
        height(&root, &mut best);
        best
    }
}

fn height(node: &Tree, best: &mut i32) -> i32 {
    let Some(node) = node else { return 0 };
    let node = node.borrow();
    let (left, right) = (height(&node.left, best), height(&node.right, best));
    *best = (*best).max(left + right);
    1 + left.max(right)
}
