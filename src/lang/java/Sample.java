/** Uses much of what solutions do, so that the classes behind it are archived. */
class Solution {
    private static final int[][] STEPS = {{0, 1}, {1, 0}};

    enum Side { LEFT, RIGHT }

    static class Entry implements Comparable<Entry> {
        long cost;

        @Override
        public int compareTo(Entry other) {
            return Long.compare(cost, other.cost);
        }
    }

    public int[] warmUp(List<String> words, ListNode head) {
        Map<String, List<Integer>> places = new HashMap<>();
        Deque<int[]> queue = new ArrayDeque<>();
        Queue<Entry> entries = new LinkedList<>(List.of(new Entry()));
        Set<Pair<Integer, Character>> seen = new HashSet<>();
        var heap = new PriorityQueue<int[]>((a, b) -> a[0] - b[0]);
        var sorted = new TreeMap<String, Integer>(Comparator.comparingInt(String::length));
        for (String word : words) {
            places.computeIfAbsent(word + 1, key -> new ArrayList<>()).add(word.length());
            sorted.merge(word, 1, Integer::sum);
            seen.add(new Pair<>(1, word.charAt(0)));
        }
        for (int[] step : STEPS) {
            queue.offer(step.clone());
            heap.add(new int[] {step[0], Math.max(step[1], 1 << 2)});
        }
        while (!queue.isEmpty()) {
            switch (queue.poll()[0] > 0 ? Side.LEFT : Side.RIGHT) {
                case LEFT:
                    continue;
                default:
                    Arrays.sort(STEPS.clone(), (a, b) -> Integer.compare(a[0], b[0]));
            }
        }
        try {
            Collections.sort(words);
            words.stream().filter(word -> !word.isEmpty()).map(String::trim).collect(Collectors.toList());
        } finally {
            entries.clear();
        }
        Arrays.stream(new int[] {2, 1}).sorted().sum();
        return Stream.of(head.val, head.next.val).mapToInt(Integer::intValue).toArray();
    }
}
