use std::iter::successors;

impl Solution {
    pub fn is_palindrome(mut head: Option<Box<ListNode>>) -> bool {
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

        while let (Some(a), Some(b)) = (head, back) {
            if a.val != b.val {
                return false;
            }
            (head, back) = (a.next, b.next);
        }
        true
    }
}
