class Solution {
    public List<String> topKFrequent(String[] words, int k) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) counts.merge(word, 1, Integer::sum);
        PriorityQueue<String> heap = new PriorityQueue<>((a, b) -> {
            int byCount = Integer.compare(counts.get(a), counts.get(b));
            return byCount != 0 ? byCount : b.compareTo(a);
        });
        for (String word : counts.keySet()) {
            heap.add(word);
            if (heap.size() > k) heap.poll();
        }
        List<String> best = new ArrayList<>();
        while (!heap.isEmpty()) best.add(heap.poll());
        Collections.reverse(best);
        return best;
    }
}
