class Solution {
    public void moveZeroes(int[] nums) {
        int write = 0;
        for (int read = 0; read < nums.length; read++) {
            int value = nums[read];
            if (value != 0) {
                nums[read] = nums[write];
                nums[write++] = value;
            }
        }
    }
}
