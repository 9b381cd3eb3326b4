class Solution {
    public ListNode reverseBetween(ListNode head, int left, int right) {
        ListNode dummy = new ListNode(0, head), before = dummy;
        for (int i = 1; i < left; i++) before = before.next;

        ListNode prev = null, node = before.next;
        for (int i = left; i <= right; i++) {
            ListNode rest = node.next;
            node.next = prev;
            prev = node;
            node = rest;
        }

        before.next.next = node; // The first node of the part is now its last.
        before.next = prev;
        return dummy.next;
    }
}
