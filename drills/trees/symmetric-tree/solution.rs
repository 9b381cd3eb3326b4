use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_symmetric(root: Tree) -> bool {
        let Some(root) = root else { return true };
        let root = root.borrow();
        mirrors(&root.left, &root.right)
    }
}

fn mirrors(a: &Tree, b: &Tree) -> bool {
    let (Some(a), Some(b)) = (a, b) else {
        return a.is_none() && b.is_none();
    };
    let (a, b) = (a.borrow(), b.borrow());
    a.val == b.val && mirrors(&a.left, &b.right) && mirrors(&a.right, &b.left)
}
