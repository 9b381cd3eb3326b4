class Solution {
    public int minReorder(int n, int[][] connections) {
        List<List<int[]>> graph = new ArrayList<>();
        for (int city = 0; city < n; city++) graph.add(new ArrayList<>());
        for (int[] road : connections) {
            // The search moves away from city 0, so going with a road means it points the wrong way.
            graph.get(road[0]).add(new int[] {road[1], 1});
            graph.get(road[1]).add(new int[] {road[0], 0});
        }

        int count = 0;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {0, -1});
        while (!stack.isEmpty()) {
            int[] top = stack.pop();
            int city = top[0], parent = top[1];
            for (int[] edge : graph.get(city)) {
                if (edge[0] == parent) continue;
                count += edge[1];
                stack.push(new int[] {edge[0], city});
            }
        }
        return count;
    }
}
