import java.util.stream.IntStream;

class Solution {
    public int maxWindowSum(int[] nums, int k) {
        for (int i = 1; i < nums.length; i++) {
            nums[i] += nums[i - 1];
        }
        return IntStream.range(k - 1, nums.length)
            .map(end -> end < k ? nums[end] : nums[end] - nums[end - k])
            .max()
            .getAsInt();
    }
}
