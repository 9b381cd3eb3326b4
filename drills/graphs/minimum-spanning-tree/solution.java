class Solution {
    public int leastTotalWeight(int n, int[][] edges) {
        int[] parent = new int[n];
        for (int node = 0; node < n; node++) parent[node] = node;
        Arrays.sort(edges, Comparator.comparingInt(edge -> edge[2]));
        int total = 0, groups = n;
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) continue;
            parent[a] = b;
            total += edge[2];
            groups--;
        }
        return groups == 1 ? total : -1;
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }
}
