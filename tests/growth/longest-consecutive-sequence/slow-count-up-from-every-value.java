// O(n²): counts upwards from every value, even those inside a run.
class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int num : nums) {
            values.add(num);
        }
        int best = 0;
        for (int num : values) {
            int length = 1;
            while (values.contains(num + length)) {
                length++;
            }
            best = Math.max(best, length);
        }
        return best;
    }
}
