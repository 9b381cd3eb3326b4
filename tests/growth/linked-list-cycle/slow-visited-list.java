// O(n²): the visited nodes are kept in a list.
class Solution {
    public boolean hasCycle(ListNode head) {
        List<ListNode> visited = new ArrayList<>();
        for (ListNode node = head; node != null; node = node.next) {
            if (visited.contains(node)) {
                return true;
            }
            visited.add(node);
        }
        return false;
    }
}
