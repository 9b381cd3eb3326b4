class Solution {
    public ListNode reverseList(ListNode head) {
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
