use std::iter::successors;

impl Solution {
    pub fn rotate_right(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        // No second pointer may run ahead of a mutable one, so the count gives the place to cut.
        let length = successors(head.as_ref(), |node| node.next.as_ref()).count();
        if length == 0 {
            return None;
        }
        let mut cut = &mut head;
        for _ in 0..length - k as usize % length {
            cut = &mut cut.as_mut()?.next;
        }

        let mut front = cut.take();
        let mut end = &mut front;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = head;
        front
    }
}
