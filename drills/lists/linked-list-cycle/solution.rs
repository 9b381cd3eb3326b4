use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn has_cycle(head: Link) -> bool {
        let step = |link: &Link| -> Link { link.as_ref()?.borrow().next.clone() };
        let (mut slow, mut fast) = (head.clone(), head);
        loop {
            slow = step(&slow);
            fast = step(&step(&fast));
            match (&slow, &fast) {
                (Some(a), Some(b)) if Rc::ptr_eq(a, b) => return true,
                (_, None) => return false,
                _ => {}
            }
        }
    }
}
