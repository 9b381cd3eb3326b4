class Solution {
    public double findMedianSortedArrays(int[] a, int[] b) {
        int m = a.length, n = b.length;
        if (m > n) return findMedianSortedArrays(b, a);
        int half = (m + n + 1) / 2, low = 0, high = m;
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (a[mid] < b[half - mid - 1]) low = mid + 1;
            else high = mid;
        }
        int i = low, j = half - low;
        int least = Integer.MIN_VALUE, most = Integer.MAX_VALUE;
        int lower = Math.max(i > 0 ? a[i - 1] : least, j > 0 ? b[j - 1] : least);
        if ((m + n) % 2 == 1) return lower;
        int upper = Math.min(i < m ? a[i] : most, j < n ? b[j] : most);
        return (lower + upper) / 2.0;
    }
}
