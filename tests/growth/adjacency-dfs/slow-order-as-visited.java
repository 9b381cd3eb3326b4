// O(V·E): searches the result list to tell whether a node was entered.
class Solution {
    public List<Integer> depthFirstOrder(int[][] graph, int start) {
        List<Integer> order = new ArrayList<>();
        visit(graph, start, order);
        return order;
    }

    private void visit(int[][] graph, int node, List<Integer> order) {
        order.add(node);
        for (int next : graph[node]) {
            if (!order.contains(next)) {
                visit(graph, next, order);
            }
        }
    }
}
