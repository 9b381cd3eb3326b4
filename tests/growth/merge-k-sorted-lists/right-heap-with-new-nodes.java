class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        Comparator<ListNode> byValue = Comparator.comparing(node -> node.val);
        PriorityQueue<ListNode> heap = new PriorityQueue<>(byValue);
        Arrays.stream(lists).filter(Objects::nonNull).forEach(heap::offer);
        ListNode dummy = new ListNode(0);
        ListNode tail = dummy;
        while (!heap.isEmpty()) {
            ListNode least = heap.poll();
            tail.next = new ListNode(least.val);
            tail = tail.next;
            if (least.next != null) {
                heap.offer(least.next);
            }
        }
        return dummy.next;
    }
}
