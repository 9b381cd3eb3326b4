// O(n·q): adds up each range afresh.
class Solution {
    public int[] rangeSums(int[] nums, int[][] ranges) {
        int[] sums = new int[ranges.length];
        for (int q = 0; q < ranges.length; q++) {
            for (int i = ranges[q][0]; i <= ranges[q][1]; i++) {
                sums[q] += nums[i];
            }
        }
        return sums;
    }
}
