use std::iter::successors;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        // No fast pointer may run ahead of a mutable one, so count to find the middle.
        let len = successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut cut = &mut *head;
        for _ in 0..len.div_ceil(2) {
            cut = &mut cut.as_mut().unwrap().next;
        }

        let (mut rest, mut back) = (cut.take(), None);
        while let Some(mut node) = rest {
            rest = node.next;
            node.next = back;
            back = Some(node);
        }

        let mut front = head;
        while let Some(mut node) = back {
            back = node.next;
            let before = front.as_mut().unwrap();
            node.next = before.next.take();
            front = &mut before.next.insert(node).next;
        }
    }
}
