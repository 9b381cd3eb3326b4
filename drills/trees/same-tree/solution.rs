use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_same_tree(p: Tree, q: Tree) -> bool {
        same(&p, &q)
    }
}

/// What the derived `p == q` does, written out.
fn same(p: &Tree, q: &Tree) -> bool {
    match (p, q) {
        (Some(p), Some(q)) => {
            let (p, q) = (p.borrow(), q.borrow());
            p.val == q.val && same(&p.left, &q.left) && same(&p.right, &q.right)
        }
        (None, None) => true,
        _ => false,
    }
}
