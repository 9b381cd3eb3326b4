class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        ListNode dummy = new ListNode(0, head);
        ListNode prev = dummy, lead = head;
        for (int i = 0; i < n; i++) lead = lead.next;
        while (lead != null) {
            prev = prev.next;
            lead = lead.next;
        }
        prev.next = prev.next.next;
        return dummy.next;
    }
}
