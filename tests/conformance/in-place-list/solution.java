class Solution {
    public void dropSecond(ListNode head) {
        if (head.next != null) {
            head.next = head.next.next;
        }
    }
}
