use std::iter::successors;

impl Solution {
    pub fn pair_sum(mut head: Option<Box<ListNode>>) -> i32 {
        // No fast pointer may run ahead of a mutable one, so count to find the middle.
        let length = successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut cut = &mut head;
        for _ in 0..length / 2 {
            cut = &mut cut.as_mut().unwrap().next;
        }

        let (mut rest, mut back) = (cut.take(), None);
        while let Some(mut node) = rest {
            rest = node.next;
            node.next = back;
            back = Some(node);
        }

        let mut best = 0;
        while let (Some(a), Some(b)) = (head, back) {
            best = best.max(a.val + b.val);
            (head, back) = (a.next, b.next);
        }
        best
    }
}
