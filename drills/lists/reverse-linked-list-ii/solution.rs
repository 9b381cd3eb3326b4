impl Solution {
    pub fn reverse_between(
        head: Option<Box<ListNode>>,
        left: i32,
        right: i32,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut before = &mut dummy;
        for _ in 1..left {
            before = before.next.as_mut()?;
        }

        let mut rest = before.next.take();
        for _ in left..=right {
            let mut node = rest?;
            rest = node.next;
            node.next = before.next.take();
            before.next = Some(node);
        }

        // No second pointer may be kept to the end of the part, so walk to it.
        let mut end = &mut before.next;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = rest;
        dummy.next
    }
}
