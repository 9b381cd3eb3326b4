class Solution {
    public int reverseBits(int n) {
        int reversed = 0;
        for (int i = 0; i < Integer.SIZE; i++) {
            reversed = (reversed | (n & 1)) << 1;
            n >>>= 1;
        }
        return reversed;
    }
}
