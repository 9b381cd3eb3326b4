class Solution {
    public int[] longestPaths(int[][] graph) {
        int[] longest = new int[graph.length];
        Arrays.fill(longest, -1);
        for (int node = 0; node < graph.length; node++) solve(graph, node, longest);
        return longest;
    }

    private int solve(int[][] graph, int node, int[] longest) {
        if (longest[node] == -1) {
            int best = 0;
            for (int next : graph[node]) best = Math.max(best, 1 + solve(graph, next, longest));
            longest[node] = best;
        }
        return longest[node];
    }
}
