class Solution {
    private record Arrival(int time, int node) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int node = 0; node <= n; node++) links.add(new ArrayList<>());
        for (int[] link : times) links.get(link[0]).add(link);
        Set<Integer> settled = new HashSet<>();
        PriorityQueue<Arrival> heap = new PriorityQueue<>(Comparator.comparingInt(Arrival::time));
        heap.add(new Arrival(0, k));
        while (!heap.isEmpty()) {
            Arrival first = heap.poll();
            if (!settled.add(first.node)) continue;
            if (settled.size() == n) return first.time;
            for (int[] link : links.get(first.node)) {
                if (!settled.contains(link[1])) heap.add(new Arrival(first.time + link[2], link[1]));
            }
        }
        return -1;
    }
}
