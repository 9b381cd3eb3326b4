impl Solution {
    pub fn partition(mut head: Option<Box<ListNode>>, x: i32) -> Option<Box<ListNode>> {
        let (mut low, mut high) = (ListNode::new(0), ListNode::new(0));
        let (mut low_tail, mut high_tail) = (&mut low, &mut high);
        while let Some(mut node) = head {
            head = node.next.take();
            if node.val < x {
                low_tail = low_tail.next.insert(node);
            } else {
                high_tail = high_tail.next.insert(node);
            }
        }
        low_tail.next = high.next;
        low.next
    }
}
