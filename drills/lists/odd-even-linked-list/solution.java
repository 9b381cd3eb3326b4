class Solution {
    public ListNode oddEvenList(ListNode head) {
        ListNode odds = new ListNode(), oddTail = odds;
        ListNode evens = new ListNode(), evenTail = evens;
        for (boolean isOdd = true; head != null; head = head.next, isOdd = !isOdd) {
            if (isOdd) {
                oddTail.next = head;
                oddTail = head;
            } else {
                evenTail.next = head;
                evenTail = head;
            }
        }
        evenTail.next = null;
        oddTail.next = evens.next;
        return odds.next;
    }
}
