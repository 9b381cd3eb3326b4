impl Solution {
    pub fn swap_pairs(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut prev = &mut dummy;
        while prev.next.as_ref().is_some_and(|first| first.next.is_some()) {
            let mut first = prev.next.take()?;
            let mut second = first.next.take()?;
            first.next = second.next.take();
            prev = prev.next.insert(second).next.insert(first);
        }
        dummy.next
    }
}
