use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Option<Rc<RefCell<Node>>> {
        link(build(&grid, 0, 0, grid.len()))
    }
}

fn build(grid: &[Vec<i32>], top: usize, left: usize, size: usize) -> Node {
    if size == 1 {
        return Node::new(grid[top][left] == 1, true);
    }
    let half = size / 2;
    let a = build(grid, top, left, half);
    let b = build(grid, top, left + half, half);
    let c = build(grid, top + half, left, half);
    let d = build(grid, top + half, left + half, half);
    let is_like_a = |quarter: &Node| quarter.is_leaf && quarter.val == a.val;
    if [&a, &b, &c, &d].into_iter().all(is_like_a) {
        return a;
    }
    let mut node = Node::new(true, false);
    (node.top_left, node.top_right) = (link(a), link(b));
    (node.bottom_left, node.bottom_right) = (link(c), link(d));
    node
}

fn link(node: Node) -> Option<Rc<RefCell<Node>>> {
    Some(Rc::new(RefCell::new(node)))
}
