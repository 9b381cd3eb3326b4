impl Solution {
    pub fn reverse_onto(
        source: Option<Box<ListNode>>,
        mut target: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut link = &source;
        while let Some(node) = link {
            target = Some(Box::new(ListNode {
                val: node.val,
                next: target,
            }));
            link = &node.next;
        }
        target
    }
}
