impl Solution {
    // A link is Some(node), which owns the node, or None for null.
    pub fn replace_next(
        mut head: Option<Box<ListNode>>,
        target: i32,
        value: i32,
    ) -> Option<Box<ListNode>> {
        let mut link = &mut head;
        while let Some(node) = link {
            if node.val == target {
                // take moves a node out of a link, and leaves None there.
                if let Some(removed) = node.next.take() {
                    node.next = removed.next; // remove the node after it
                }
                let mut fresh = Box::new(ListNode::new(value)); // make a node
                fresh.next = node.next.take(); // insert: link it to the rest,
                node.next = Some(fresh); // and then link to it
                break;
            }
            link = &mut node.next; // step to the next node
        }
        head
    }
}
