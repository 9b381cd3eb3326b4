class Solution {
    public void moveZeroes(int[] nums) {
        int[] kept = new int[nums.length];
        int count = 0;
        for (int num : nums) if (num != 0) kept[count++] = num;
        System.arraycopy(kept, 0, nums, 0, nums.length);
    }
}
