use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        search(&root, p, q)
    }
}

fn search(root: &Tree, p: i32, q: i32) -> Tree {
    let node = root.as_ref()?.borrow();
    if node.val == p || node.val == q {
        return root.clone();
    }
    match (search(&node.left, p, q), search(&node.right, p, q)) {
        (Some(_), Some(_)) => root.clone(),
        (left, right) => left.or(right),
    }
}
