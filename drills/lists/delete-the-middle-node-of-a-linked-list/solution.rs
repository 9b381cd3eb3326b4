use std::iter::successors;

impl Solution {
    pub fn delete_middle(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        // No fast pointer may run ahead of a mutable one, so count to find the middle.
        let len = successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut dummy = ListNode { val: 0, next: head };
        let mut prev = &mut dummy;
        for _ in 0..len / 2 {
            prev = prev.next.as_mut()?;
        }
        prev.next = prev.next.take()?.next;
        dummy.next
    }
}
