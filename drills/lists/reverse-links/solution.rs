impl Solution {
    pub fn reverse_onto(
        mut source: Option<Box<ListNode>>,
        mut target: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        while let Some(mut node) = source {
            source = node.next;
            node.next = target;
            target = Some(node);
        }
        target
    }
}
