class Solution {
    public int[] rangeSums(int[] nums, int[][] ranges) {
        int[] before = new int[nums.length + 1];
        for (int i = 0; i < nums.length; i++) before[i + 1] = before[i] + nums[i];
        int[] sums = new int[ranges.length];
        for (int i = 0; i < ranges.length; i++) {
            sums[i] = before[ranges[i][1] + 1] - before[ranges[i][0]];
        }
        return sums;
    }
}
