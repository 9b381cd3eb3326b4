use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Tree {
        build(&nums)
    }
}

fn build(nums: &[i32]) -> Tree {
    if nums.is_empty() {
        return None;
    }
    let middle = nums.len() / 2;
    let mut node = TreeNode::new(nums[middle]);
    node.left = build(&nums[..middle]);
    node.right = build(&nums[middle + 1..]);
    Some(Rc::new(RefCell::new(node)))
}
