class Solution {
    public List<Integer> topologicalOrder(int[][] graph) {
        int[] waiting = new int[graph.length];
        for (int[] neighbours : graph) {
            for (int next : neighbours) waiting[next]++;
        }
        List<Integer> order = new ArrayList<>();
        for (int node = 0; node < graph.length; node++) {
            if (waiting[node] == 0) order.add(node);
        }
        // The order is its own queue.
        for (int head = 0; head < order.size(); head++) {
            for (int next : graph[order.get(head)]) {
                if (--waiting[next] == 0) order.add(next);
            }
        }
        return order;
    }
}
