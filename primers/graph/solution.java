class Solution {
    public int largestNeighbour(int n, int[][] edges, int node) {
        // An empty list for each node.
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int i = 0; i < n; i++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            neighbours.get(a).add(b); // add the edge from a to b
            neighbours.get(b).add(a); // and back, as it is undirected
        }
        int largest = -1;
        for (int other : neighbours.get(node)) { // visit its neighbours
            largest = Math.max(largest, other);
        }
        return largest;
    }
}
