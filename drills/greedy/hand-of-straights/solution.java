class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int card : hand) counts.merge(card, 1, Integer::sum);
        for (int first : counts.keySet()) {
            int groups = counts.get(first);
            if (groups == 0) continue;
            for (int card = first; card < first + groupSize; card++) {
                if (counts.getOrDefault(card, 0) < groups) return false;
                counts.put(card, counts.get(card) - groups);
            }
        }
        return true;
    }
}
