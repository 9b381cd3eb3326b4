impl Solution {
    pub fn middle_node(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut slow, mut fast) = (&head, &head);
        while let Some(second) = fast.as_ref().and_then(|node| node.next.as_ref()) {
            slow = &slow.as_ref()?.next;
            fast = &second.next;
        }
        // A borrowed node cannot be moved out, so this copies the second half.
        slow.clone()
    }
}
