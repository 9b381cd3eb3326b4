// O(V·E): searches a list of copies for each link.
class Solution {
    public Node cloneGraph(Node node) {
        return node == null ? null : copyOf(node, new ArrayList<>());
    }

    private Node copyOf(Node node, List<Node> copies) {
        for (Node made : copies) {
            if (made.val == node.val) {
                return made;
            }
        }
        Node copy = new Node(node.val);
        copies.add(copy);
        for (Node neighbor : node.neighbors) {
            copy.neighbors.add(copyOf(neighbor, copies));
        }
        return copy;
    }
}
