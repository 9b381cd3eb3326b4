class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        int length = 0;
        for (ListNode node = head; node != null; node = node.next) {
            length++;
        }
        if (n == length) {
            return head.next;
        }
        ListNode before = head;
        for (int i = 1; i < length - n; i++) {
            before = before.next;
        }
        before.next = before.next.next;
        return head;
    }
}
