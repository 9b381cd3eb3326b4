class Solution {
    public void reorderList(ListNode head) {
        int length = 0;
        for (ListNode node = head; node != null; node = node.next) {
            length++;
        }
        ListNode middle = head;
        for (int i = 1; i < (length + 1) / 2; i++) {
            middle = middle.next;
        }
        ListNode back = null;
        while (middle.next != null) {
            ListNode moved = middle.next;
            middle.next = moved.next;
            moved.next = back;
            back = moved;
        }
        ListNode front = head;
        while (back != null) {
            ListNode moved = back;
            back = back.next;
            moved.next = front.next;
            front.next = moved;
            front = moved.next;
        }
    }
}
