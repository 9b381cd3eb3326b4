use std::iter::successors;

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        // No fast pointer may run ahead of a mutable one, so count to find the middle.
        let length = successors(head.as_ref(), |node| node.next.as_ref()).count();
        if length < 2 {
            return head;
        }
        let mut cut = &mut head;
        for _ in 0..length / 2 {
            cut = &mut cut.as_mut()?.next;
        }
        let mut right = Self::sort_list(cut.take());
        let mut left = Self::sort_list(head);

        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let (Some(a), Some(b)) = (&left, &right) {
            let lower = if a.val <= b.val {
                &mut left
            } else {
                &mut right
            };
            let mut node = lower.take()?;
            *lower = node.next.take();
            tail = tail.next.insert(node);
        }
        tail.next = left.or(right);
        dummy.next
    }
}
