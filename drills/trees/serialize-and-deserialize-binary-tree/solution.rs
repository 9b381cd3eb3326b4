use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut items = Vec::new();
        let mut queue = VecDeque::from([root]);
        while let Some(place) = queue.pop_front() {
            match place {
                Some(node) => {
                    let node = node.borrow();
                    items.push(node.val.to_string());
                    queue.extend([node.left.clone(), node.right.clone()]);
                }
                None => items.push("#".to_string()),
            }
        }
        items.join(" ")
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        let mut items = data.split(' ');
        let mut read = || {
            let val = items.next()?.parse().ok()?;
            Some(Rc::new(RefCell::new(TreeNode::new(val))))
        };
        let root = read();
        let mut queue = VecDeque::from_iter(root.clone());
        while let Some(node) = queue.pop_front() {
            let mut node = node.borrow_mut();
            (node.left, node.right) = (read(), read());
            queue.extend(node.left.clone());
            queue.extend(node.right.clone());
        }
        root
    }
}
