use std::iter::successors;

impl Solution {
    pub fn reverse_k_group(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut dummy = ListNode::new(0);
        let mut before = &mut dummy;
        let mut rest = head;
        for _ in 0..length / k as usize {
            let mut back = None;
            for _ in 0..k {
                let mut node = rest?;
                rest = node.next;
                node.next = back;
                back = Some(node);
            }
            before.next = back;
            for _ in 0..k {
                before = before.next.as_mut()?;
            }
        }
        before.next = rest;
        dummy.next
    }
}
