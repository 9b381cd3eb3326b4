use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn build_tree(inorder: Vec<i32>, mut postorder: Vec<i32>) -> Tree {
        let places: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        build(&mut postorder, &places, 0, places.len())
    }
}

/// The subtree that holds `inorder[low..high]`.
fn build(roots: &mut Vec<i32>, places: &HashMap<i32, usize>, low: usize, high: usize) -> Tree {
    if low >= high {
        return None;
    }
    let mut node = TreeNode::new(roots.pop().unwrap());
    let middle = places[&node.val];
    node.right = build(roots, places, middle + 1, high);
    node.left = build(roots, places, low, middle);
    Some(Rc::new(RefCell::new(node)))
}
