class Solution {
    public int maxOperations(int[] nums, int k) {
        Map<Integer, Integer> waiting = new HashMap<>();
        int pairs = 0;
        for (int num : nums) {
            if (waiting.getOrDefault(k - num, 0) > 0) {
                waiting.merge(k - num, -1, Integer::sum);
                pairs++;
            } else {
                waiting.merge(num, 1, Integer::sum);
            }
        }
        return pairs;
    }
}
