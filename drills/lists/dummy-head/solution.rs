impl Solution {
    pub fn unlink_value(head: Option<Box<ListNode>>, x: i32) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut prev = &mut dummy;
        while let Some(node) = prev.next.take() {
            if node.val == x {
                prev.next = node.next;
            } else {
                prev = prev.next.insert(node);
            }
        }
        dummy.next
    }
}
