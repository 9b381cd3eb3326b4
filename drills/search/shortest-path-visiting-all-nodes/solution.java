class Solution {
    private record State(int node, int visited, int steps) {}

    public int shortestPathLength(int[][] graph) {
        int n = graph.length, everyone = (1 << n) - 1;
        boolean[][] seen = new boolean[n][1 << n];
        Queue<State> queue = new ArrayDeque<>();
        for (int node = 0; node < n; node++) {
            seen[node][1 << node] = true;
            queue.add(new State(node, 1 << node, 0));
        }

        while (!queue.isEmpty()) {
            State state = queue.remove();
            if (state.visited == everyone) return state.steps;
            for (int next : graph[state.node]) {
                int mask = state.visited | (1 << next);
                if (!seen[next][mask]) {
                    seen[next][mask] = true;
                    queue.add(new State(next, mask, state.steps + 1));
                }
            }
        }
        return -1;
    }
}
