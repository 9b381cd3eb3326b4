class Solution {
    public int mySqrt(int x) {
        int low = 0, high = x;
        while (low < high) {
            // Rounding down would never move `low` once two candidates are left.
            int mid = high - (high - low) / 2;
            if ((long) mid * mid <= x) low = mid;
            else high = mid - 1;
        }
        return low;
    }
}
