impl Solution {
    pub fn delete_duplicates(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let Some(mut node) = head {
            head = node.next.take();
            let mut is_repeated = false;
            while head.as_ref().is_some_and(|next| next.val == node.val) {
                head = head?.next;
                is_repeated = true;
            }
            if !is_repeated {
                tail = tail.next.insert(node);
            }
        }
        dummy.next
    }
}
