class Solution {
    public List<Integer> depthFirstOrder(int[][] graph, int start) {
        List<Integer> order = new ArrayList<>();
        visit(graph, start, new boolean[graph.length], order);
        return order;
    }

    private void visit(int[][] graph, int node, boolean[] seen, List<Integer> order) {
        seen[node] = true;
        order.add(node);
        for (int next : graph[node]) {
            if (!seen[next]) visit(graph, next, seen, order);
        }
    }
}
