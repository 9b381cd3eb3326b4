struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        write(&root)
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        read(&mut data.split(' '))
    }
}

fn write(tree: &Option<Rc<RefCell<TreeNode>>>) -> String {
    match tree.as_ref().map(|node| node.borrow()) {
        Some(node) => format!("{} {} {}", node.val, write(&node.left), write(&node.right)),
        None => "#".to_owned(),
    }
}

fn read(words: &mut dyn Iterator<Item = &str>) -> Option<Rc<RefCell<TreeNode>>> {
    let mut node = TreeNode::new(words.next()?.parse().ok()?);
    (node.left, node.right) = (read(words), read(words));
    Some(Rc::new(RefCell::new(node)))
}
