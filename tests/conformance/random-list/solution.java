class Solution {
    private final Map<Node, Node> copies = new HashMap<>();

    public Node copyRandomList(Node head) {
        if (head == null || copies.containsKey(head)) return copies.get(head);
        Node copy = new Node(head.val);
        copies.put(head, copy);
        copy.next = copyRandomList(head.next);
        copy.random = copyRandomList(head.random);
        return copy;
    }
}
