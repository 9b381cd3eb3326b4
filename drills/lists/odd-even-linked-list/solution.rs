impl Solution {
    pub fn odd_even_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut odds, mut evens) = (ListNode::new(0), ListNode::new(0));
        let (mut odd_tail, mut even_tail) = (&mut odds, &mut evens);
        let mut is_odd = true;
        while let Some(mut node) = head {
            head = node.next.take();
            if is_odd {
                odd_tail = odd_tail.next.insert(node);
            } else {
                even_tail = even_tail.next.insert(node);
            }
            is_odd = !is_odd;
        }
        odd_tail.next = evens.next;
        odds.next
    }
}
