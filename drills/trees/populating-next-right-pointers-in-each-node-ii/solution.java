class Solution {
    public Node connect(Node root) {
        Node node = root;
        while (node != null) {
            Node dummy = new Node(), tail = dummy;
            for (; node != null; node = node.next) {
                if (node.left != null) tail = tail.next = node.left;
                if (node.right != null) tail = tail.next = node.right;
            }
            node = dummy.next;
        }
        return root;
    }
}
