use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Tree, sub_root: Tree) -> bool {
        contains(&root, &sub_root)
    }
}

fn contains(tree: &Tree, sub: &Tree) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    same(tree, sub) || contains(&node.left, sub) || contains(&node.right, sub)
}

/// What the derived `a == b` does, written out.
fn same(a: &Tree, b: &Tree) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => {
            let (a, b) = (a.borrow(), b.borrow());
            a.val == b.val && same(&a.left, &b.left) && same(&a.right, &b.right)
        }
        (None, None) => true,
        _ => false,
    }
}
