// says = """Your answer is right for small values and wrong for large ones. A product on the \
//   way does not fit in 32 bits."""
// block = "sqrtx"
// args = '2147483647'

class Solution {
    public int mySqrt(int x) {
        int low = 0, high = x;
        while (low < high) {
            // Rounding down would never move `low` once two candidates are left.
            int mid = high - (high - low) / 2;
            if (mid * mid <= x) low = mid;
            else high = mid - 1;
        }
        return low;
    }
}
