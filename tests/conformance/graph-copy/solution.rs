type Shared = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Shared>) -> Option<Shared> {
        node.map(|node| copy(&node, &mut HashMap::new()))
    }
}

fn copy(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
    let node = node.borrow();
    if let Some(known) = copies.get(&node.val) {
        return known.clone();
    }
    let made = Rc::new(RefCell::new(Node::new(node.val)));
    copies.insert(node.val, made.clone());
    let neighbors = node
        .neighbors
        .iter()
        .map(|next| copy(next, copies))
        .collect();
    made.borrow_mut().neighbors = neighbors;
    made
}
