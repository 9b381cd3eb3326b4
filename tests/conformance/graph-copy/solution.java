class Solution {
    private final Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node != null && !copies.containsKey(node)) {
            Node copy = new Node(node.val);
            copies.put(node, copy);
            for (Node neighbor : node.neighbors) {
                copy.neighbors.add(cloneGraph(neighbor));
            }
        }
        return copies.get(node);
    }
}
