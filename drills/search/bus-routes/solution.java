class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        Map<Integer, List<Integer>> busesAt = new HashMap<>();
        for (int bus = 0; bus < routes.length; bus++) {
            for (int stop : routes[bus]) busesAt.computeIfAbsent(stop, key -> new ArrayList<>()).add(bus);
        }

        boolean[] boarded = new boolean[routes.length];
        Map<Integer, Integer> rides = new HashMap<>(Map.of(source, 0));
        Queue<Integer> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            int stop = queue.remove(), count = rides.get(stop);
            if (stop == target) return count;
            for (int bus : busesAt.getOrDefault(stop, List.of())) {
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int other : routes[bus]) {
                    if (rides.putIfAbsent(other, count + 1) == null) queue.add(other);
                }
            }
        }
        return -1;
    }
}
