class Solution {
    public int oddOneOut(int[] nums) {
        int odd = 0;
        for (int num : nums) odd ^= num;
        return odd;
    }
}
