impl Solution {
    pub fn drop_second(head: &mut Option<Box<ListNode>>) {
        if let Some(first) = head {
            first.next = first.next.take().and_then(|second| second.next);
        }
    }
}
