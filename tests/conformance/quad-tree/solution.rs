impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Option<Rc<RefCell<Node>>> {
        let share = |node| Some(Rc::new(RefCell::new(node)));
        let leaf = |row: usize, column: usize| share(Node::new(grid[row][column] == 1, true));
        if grid.len() == 1 {
            return leaf(0, 0);
        }
        let mut node = Node::new(false, false);
        (node.top_left, node.top_right) = (leaf(0, 0), leaf(0, 1));
        (node.bottom_left, node.bottom_right) = (leaf(1, 0), leaf(1, 1));
        share(node)
    }
}
