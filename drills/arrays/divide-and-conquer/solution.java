class Solution {
    public int countInversions(int[] nums) {
        if (nums.length < 2) return 0;
        int middle = nums.length / 2;
        int[] left = Arrays.copyOfRange(nums, 0, middle);
        int[] right = Arrays.copyOfRange(nums, middle, nums.length);
        int count = countInversions(left) + countInversions(right);

        // The calls have sorted both halves. Merging them sorts nums for the caller.
        for (int out = 0, i = 0, j = 0; out < nums.length; out++) {
            if (j == right.length || (i < left.length && left[i] <= right[j])) {
                nums[out] = left[i++];
            } else {
                nums[out] = right[j++];
                count += left.length - i;
            }
        }
        return count;
    }
}
