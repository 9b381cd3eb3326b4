use std::iter::successors;

impl Solution {
    pub fn remove_nth_from_end(head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        // No second pointer may run ahead of a mutable one, so the leader goes first and counts.
        let len = successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut dummy = ListNode { val: 0, next: head };
        let mut prev = &mut dummy;
        for _ in 0..len - n as usize {
            prev = prev.next.as_mut()?;
        }
        prev.next = prev.next.take()?.next;
        dummy.next
    }
}
