// O(V²): depth-first search over an adjacency matrix.
class Solution {
    public int countComponents(int n, int[][] edges) {
        boolean[][] linked = new boolean[n][n];
        for (int[] edge : edges) {
            linked[edge[0]][edge[1]] = true;
            linked[edge[1]][edge[0]] = true;
        }
        boolean[] seen = new boolean[n];
        int pieces = 0;
        for (int node = 0; node < n; node++) {
            if (!seen[node]) {
                pieces++;
                visit(linked, node, seen);
            }
        }
        return pieces;
    }

    private void visit(boolean[][] linked, int node, boolean[] seen) {
        seen[node] = true;
        for (int next = 0; next < linked.length; next++) {
            if (linked[node][next] && !seen[next]) {
                visit(linked, next, seen);
            }
        }
    }
}
