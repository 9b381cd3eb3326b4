class Solution {
    public boolean hasCycle(ListNode head) {
        ListNode anchor = null;
        int steps = 0;
        int limit = 1;
        for (ListNode node = head; node != null; node = node.next) {
            if (node == anchor) {
                return true;
            }
            if (++steps == limit) {
                anchor = node;
                steps = 0;
                limit *= 2;
            }
        }
        return false;
    }
}
