use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn path_sum(root: Tree, target_sum: i32) -> i32 {
        count(&root, 0, target_sum.into(), &mut HashMap::from([(0, 1)]))
    }
}

/// `above` counts the sums from the root, on the current path.
fn count(node: &Tree, sum: i64, target: i64, above: &mut HashMap<i64, i32>) -> i32 {
    let Some(node) = node else { return 0 };
    let node = node.borrow();
    let sum = sum + i64::from(node.val);
    let mut paths = *above.get(&(sum - target)).unwrap_or(&0);
    *above.entry(sum).or_default() += 1;
    paths += count(&node.left, sum, target, above) + count(&node.right, sum, target, above);
    *above.entry(sum).or_default() -= 1;
    paths
}
