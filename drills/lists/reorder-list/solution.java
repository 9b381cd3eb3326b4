class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast.next != null && fast.next.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode back = reverse(slow.next);
        slow.next = null;

        for (ListNode front = head; back != null; front = front.next.next) {
            ListNode rest = back.next;
            back.next = front.next;
            front.next = back;
            back = rest;
        }
    }

    private ListNode reverse(ListNode head) {
        ListNode prev = null;
        while (head != null) {
            ListNode rest = head.next;
            head.next = prev;
            prev = head;
            head = rest;
        }
        return prev;
    }
}
