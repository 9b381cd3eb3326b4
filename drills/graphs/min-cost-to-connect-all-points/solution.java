class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0;
        int[] cost = new int[n];
        boolean[] inside = new boolean[n];
        Arrays.fill(cost, 1, n, Integer.MAX_VALUE);
        for (int added = 0; added < n; added++) {
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (!inside[i] && (nearest == -1 || cost[i] < cost[nearest])) nearest = i;
            }
            inside[nearest] = true;
            total += cost[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int i = 0; i < n; i++) {
                if (inside[i]) continue;
                cost[i] = Math.min(cost[i], Math.abs(points[i][0] - x) + Math.abs(points[i][1] - y));
            }
        }
        return total;
    }
}
