class Solution {
    public int pairSum(ListNode head) {
        ListNode slow = head;
        for (ListNode fast = head; fast != null; fast = fast.next.next) slow = slow.next;

        ListNode back = null;
        while (slow != null) {
            ListNode rest = slow.next;
            slow.next = back;
            back = slow;
            slow = rest;
        }

        int best = 0;
        for (; back != null; head = head.next, back = back.next) {
            best = Math.max(best, head.val + back.val);
        }
        return best;
    }
}
