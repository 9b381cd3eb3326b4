// O(V²): scans all nodes for the nearest unsettled one.
class Solution {
    public int[] leastDistances(int[][] graph, int[][] weights, int source) {
        int n = graph.length;
        int[] dist = new int[n];
        Arrays.fill(dist, -1);
        dist[source] = 0;
        boolean[] done = new boolean[n];
        while (true) {
            int node = -1;
            for (int i = 0; i < n; i++) {
                if (!done[i] && dist[i] >= 0 && (node < 0 || dist[i] < dist[node])) {
                    node = i;
                }
            }
            if (node < 0) {
                return dist;
            }
            done[node] = true;
            for (int j = 0; j < graph[node].length; j++) {
                int next = graph[node][j];
                int through = dist[node] + weights[node][j];
                if (dist[next] < 0 || through < dist[next]) {
                    dist[next] = through;
                }
            }
        }
    }
}
