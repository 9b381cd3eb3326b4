use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn distance_k(root: Tree, target: Tree, k: i32) -> Vec<i32> {
        let mut neighbours = HashMap::new();
        link(&root.unwrap().borrow(), &mut neighbours);
        let start = target.unwrap().borrow().val;
        let (mut ring, mut seen) = (vec![start], HashSet::from([start]));
        for _ in 0..k {
            let mut next = Vec::new();
            for value in ring {
                for &other in neighbours.get(&value).into_iter().flatten() {
                    if seen.insert(other) {
                        next.push(other);
                    }
                }
            }
            ring = next;
        }
        ring
    }
}

fn link(node: &TreeNode, neighbours: &mut HashMap<i32, Vec<i32>>) {
    for child in node.left.iter().chain(&node.right) {
        let child = child.borrow();
        neighbours.entry(node.val).or_default().push(child.val);
        neighbours.entry(child.val).or_default().push(node.val);
        link(&child, neighbours);
    }
}
