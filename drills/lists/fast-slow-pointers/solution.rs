impl Solution {
    pub fn middle_value(head: Option<Box<ListNode>>) -> i32 {
        let mut slow = head.as_ref().unwrap();
        let mut fast = &head;
        while let Some(second) = fast.as_ref().and_then(|node| node.next.as_ref()) {
            slow = slow.next.as_ref().unwrap();
            fast = &second.next;
        }
        slow.val
    }
}
