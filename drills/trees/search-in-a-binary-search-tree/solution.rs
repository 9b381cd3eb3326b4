use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn search_bst(root: Tree, val: i32) -> Tree {
        let mut next = root;
        while let Some(node) = next {
            let order = val.cmp(&node.borrow().val);
            next = match order {
                Ordering::Less => node.borrow().left.clone(),
                Ordering::Greater => node.borrow().right.clone(),
                Ordering::Equal => return Some(node),
            };
        }
        None
    }
}
