impl Solution {
    pub fn join_lists(
        mut first: Option<Box<ListNode>>,
        others: Vec<Option<Box<ListNode>>>,
    ) -> Option<Box<ListNode>> {
        let mut end = &mut first;
        for other in others {
            while let Some(node) = end {
                end = &mut node.next;
            }
            *end = other;
        }
        first
    }
}
