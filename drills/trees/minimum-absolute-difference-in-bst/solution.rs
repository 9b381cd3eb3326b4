use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn get_minimum_difference(root: Tree) -> i32 {
        let mut best = i32::MAX;
        visit(&root, &mut None, &mut best);
        best
    }
}

fn visit(node: &Tree, previous: &mut Option<i32>, best: &mut i32) {
    let Some(node) = node else { return };
    let node = node.borrow();
    visit(&node.left, previous, best);
    if let Some(previous) = previous.replace(node.val) {
        *best = (*best).min(node.val - previous);
    }
    visit(&node.right, previous, best);
}
