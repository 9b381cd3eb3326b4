type Link = Option<Rc<RefCell<Node>>>;

fn copy_of(link: &Link, copies: &mut HashMap<*const RefCell<Node>, Link>) -> Link {
    let node = link.as_ref()?;
    if let Some(copy) = copies.get(&Rc::as_ptr(node)) {
        return copy.clone();
    }
    let copy = Rc::new(RefCell::new(Node::new(node.borrow().val)));
    copies.insert(Rc::as_ptr(node), Some(copy.clone()));
    copy.borrow_mut().next = copy_of(&node.borrow().next, copies);
    copy.borrow_mut().random = copy_of(&node.borrow().random, copies);
    Some(copy)
}

impl Solution {
    pub fn copy_random_list(head: Link) -> Link {
        copy_of(&head, &mut HashMap::new())
    }
}
