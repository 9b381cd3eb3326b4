class Solution {
    public ListNode replaceNext(ListNode head, int target, int value) {
        ListNode node = head;
        while (node != null && node.val != target) { // null is the end
            node = node.next; // step to the next node
        }
        if (node == null) return head;
        if (node.next != null) {
            node.next = node.next.next; // remove the node after it
        }
        ListNode fresh = new ListNode(value); // make a node
        fresh.next = node.next; // insert: link it to the rest first,
        node.next = fresh; // and then link to it
        return head;
    }
}
