class Solution {
    public ListNode joinLists(ListNode first, ListNode[] others) {
        ListNode head = new ListNode(0, first);
        ListNode tail = head;
        for (ListNode other : others) {
            while (tail.next != null) {
                tail = tail.next;
            }
            tail.next = other;
        }
        return head.next;
    }
}
