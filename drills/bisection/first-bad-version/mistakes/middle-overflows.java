// says = "The sum of the two ends overflows a 32-bit integer when `n` is large."
// block = "lower-bound"
// args = '2147483647, 2147483647'

class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            int mid = (low + high) / 2;
            if (isBadVersion(mid)) high = mid;
            else low = mid + 1;
        }
        return low;
    }
}
