use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Shared = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        fn copy_of(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
            let original = node.borrow();
            if let Some(copy) = copies.get(&original.val) {
                return Rc::clone(copy);
            }
            let copy = Rc::new(RefCell::new(Node::new(original.val)));
            copies.insert(original.val, Rc::clone(&copy));
            for neighbor in &original.neighbors {
                let next = copy_of(neighbor, copies);
                copy.borrow_mut().neighbors.push(next);
            }
            copy
        }

        node.map(|node| copy_of(&node, &mut HashMap::new()))
    }
}
