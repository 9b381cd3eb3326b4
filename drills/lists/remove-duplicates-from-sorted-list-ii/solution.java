class Solution {
    public ListNode deleteDuplicates(ListNode head) {
        ListNode dummy = new ListNode(0, head), prev = dummy;
        while (prev.next != null) {
            ListNode last = prev.next;
            while (last.next != null && last.next.val == last.val) last = last.next;
            if (last == prev.next) {
                prev = last;
            } else {
                prev.next = last.next;
            }
        }
        return dummy.next;
    }
}
