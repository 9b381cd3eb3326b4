class Solution {
    private record Entry(int distance, int node) {}

    public int[] leastDistances(int[][] graph, int[][] weights, int source) {
        int[] least = new int[graph.length];
        Arrays.fill(least, -1);
        PriorityQueue<Entry> heap = new PriorityQueue<>(Comparator.comparingInt(Entry::distance));
        heap.add(new Entry(0, source));
        while (!heap.isEmpty()) {
            Entry nearest = heap.poll();
            int node = nearest.node;
            if (least[node] != -1) continue;
            least[node] = nearest.distance;
            for (int i = 0; i < graph[node].length; i++) {
                int next = graph[node][i];
                if (least[next] == -1) heap.add(new Entry(least[node] + weights[node][i], next));
            }
        }
        return least;
    }
}
