// says = "You turn the lists into integers, and a long list does not fit in one."
// block = "carry-add"
// args = '[9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9], [1]'

class Solution {
    public ListNode addTwoNumbers(ListNode l1, ListNode l2) {
        long sum = valueOf(l1) + valueOf(l2);
        ListNode dummy = new ListNode(), tail = dummy;
        do {
            tail.next = new ListNode((int) (sum % 10));
            tail = tail.next;
            sum /= 10;
        } while (sum > 0);
        return dummy.next;
    }

    private long valueOf(ListNode node) {
        return node == null ? 0 : node.val + 10 * valueOf(node.next);
    }
}
