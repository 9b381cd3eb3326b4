class Solution {
    public int[] countByBit(int[] nums) {
        int[] counts = new int[32];
        for (int bit = 0; bit < 32; bit++) {
            for (int num : nums) counts[bit] += (num >> bit) & 1;
        }
        return counts;
    }
}
