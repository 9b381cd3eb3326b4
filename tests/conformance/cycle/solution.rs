impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = HashSet::new();
        std::iter::successors(head, |node| node.borrow().next.clone())
            .any(|node| !seen.insert(node.as_ptr()))
    }
}
