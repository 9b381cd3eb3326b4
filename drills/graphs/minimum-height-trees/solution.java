class Solution {
    public List<Integer> findMinHeightTrees(int n, int[][] edges) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int node = 0; node < n; node++) graph.add(new ArrayList<>());
        for (int[] edge : edges) {
            graph.get(edge[0]).add(edge[1]);
            graph.get(edge[1]).add(edge[0]);
        }
        int[] degree = new int[n];
        List<Integer> leaves = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            degree[node] = graph.get(node).size();
            if (degree[node] <= 1) leaves.add(node);
        }
        int remaining = n;
        while (remaining > 2) {
            remaining -= leaves.size();
            List<Integer> inner = new ArrayList<>();
            for (int leaf : leaves) {
                for (int node : graph.get(leaf)) {
                    if (--degree[node] == 1) inner.add(node);
                }
            }
            leaves = inner;
        }
        return leaves;
    }
}
