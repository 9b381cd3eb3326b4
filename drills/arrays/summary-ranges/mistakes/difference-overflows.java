// says = "The difference of two neighbours can be too large for 32 bits."
// block = "summary-ranges"
// args = '[-2147483648, 2147483647]'

class Solution {
    public List<String> summaryRanges(int[] nums) {
        List<String> ranges = new ArrayList<>();
        for (int i = 0, start = 0; i < nums.length; i++) {
            if (i + 1 == nums.length || nums[i + 1] - nums[i] > 1) {
                ranges.add(i == start ? String.valueOf(nums[i]) : nums[start] + "->" + nums[i]);
                start = i + 1;
            }
        }
        return ranges;
    }
}
