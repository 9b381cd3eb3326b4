type Link = Option<Rc<RefCell<Node>>>;

fn visit(link: &Link, last: &mut [Link]) {
    if let Some(node) = link {
        node.borrow_mut().next = last[0].replace(node.clone());
        visit(&node.borrow().right, &mut last[1..]);
        visit(&node.borrow().left, &mut last[1..]);
    }
}

impl Solution {
    pub fn connect(root: Link) -> Link {
        visit(&root, &mut vec![None; 100]);
        root
    }
}
