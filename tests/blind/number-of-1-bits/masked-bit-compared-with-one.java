class Solution {
    public int hammingWeight(int n) {
        int count = 0;
        for (int i = 0; i < 32; i++) {
            if ((n & (1 << i)) == 1) {
                count++;
            }
        }
        return count;
    }
}
