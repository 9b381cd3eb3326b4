class Solution {
    public ListNode reverseOnto(ListNode source, ListNode target) {
        while (source != null) {
            ListNode rest = source.next;
            source.next = target;
            target = source;
            source = rest;
        }
        return target;
    }
}
