use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let places: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        build(&mut preorder.into_iter(), &places, 0, places.len())
    }
}

/// The subtree that holds `inorder[low..high]`.
fn build(
    roots: &mut impl Iterator<Item = i32>,
    places: &HashMap<i32, usize>,
    low: usize,
    high: usize,
) -> Option<Rc<RefCell<TreeNode>>> {
    if low >= high {
        return None;
    }
    let mut node = TreeNode::new(roots.next().unwrap());
    let middle = places[&node.val];
    node.left = build(roots, places, low, middle);
    node.right = build(roots, places, middle + 1, high);
    Some(Rc::new(RefCell::new(node)))
}
