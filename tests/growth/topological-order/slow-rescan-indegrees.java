// O(V² + E): rescans the in-degrees for each node that it places.
class Solution {
    public List<Integer> topologicalOrder(int[][] graph) {
        int[] indegree = new int[graph.length];
        for (int[] targets : graph) {
            for (int next : targets) {
                indegree[next]++;
            }
        }
        List<Integer> order = new ArrayList<>();
        while (order.size() < graph.length) {
            int node = 0;
            while (indegree[node] != 0) {
                node++;
            }
            indegree[node] = -1;
            order.add(node);
            for (int next : graph[node]) {
                indegree[next]--;
            }
        }
        return order;
    }
}
