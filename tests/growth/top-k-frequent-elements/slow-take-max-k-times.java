// O(n·k): scans all the counts for each of the k answers.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int num : nums) {
            counts.merge(num, 1, Integer::sum);
        }
        int[] answer = new int[k];
        for (int i = 0; i < k; i++) {
            int most = 0;
            for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
                if (entry.getValue() > most) {
                    most = entry.getValue();
                    answer[i] = entry.getKey();
                }
            }
            counts.remove(answer[i]);
        }
        return answer;
    }
}
