class Solution {
    public boolean isPalindrome(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }

        ListNode back = null;
        while (slow != null) {
            ListNode rest = slow.next;
            slow.next = back;
            back = slow;
            slow = rest;
        }

        for (; back != null; head = head.next, back = back.next) {
            if (head.val != back.val) return false;
        }
        return true;
    }
}
