class Solution {
    public ListNode partition(ListNode head, int x) {
        ListNode low = new ListNode(), lowTail = low;
        ListNode high = new ListNode(), highTail = high;
        for (; head != null; head = head.next) {
            if (head.val < x) {
                lowTail.next = head;
                lowTail = head;
            } else {
                highTail.next = head;
                highTail = head;
            }
        }
        highTail.next = null;
        lowTail.next = high.next;
        return low.next;
    }
}
