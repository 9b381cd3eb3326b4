use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut heap = BinaryHeap::new();
        for (index, list) in lists.iter().enumerate() {
            if let Some(head) = list {
                heap.push(Reverse((head.val, index)));
            }
        }
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let Some(Reverse((_, index))) = heap.pop() {
            let mut node = lists[index].take().unwrap();
            lists[index] = node.next.take();
            if let Some(next) = &lists[index] {
                heap.push(Reverse((next.val, index)));
            }
            tail = tail.next.insert(node);
        }
        dummy.next
    }
}
