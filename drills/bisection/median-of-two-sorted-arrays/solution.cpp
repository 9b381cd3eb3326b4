class Solution {
public:
    double findMedianSortedArrays(vector<int>& a, vector<int>& b) {
        int m = a.size(), n = b.size();
        if (m > n) return findMedianSortedArrays(b, a);
        int half = (m + n + 1) / 2, low = 0, high = m;
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (a[mid] < b[half - mid - 1]) low = mid + 1;
            else high = mid;
        }
        int i = low, j = half - low;
        int lower = max(i > 0 ? a[i - 1] : INT_MIN, j > 0 ? b[j - 1] : INT_MIN);
        if ((m + n) % 2 == 1) return lower;
        int upper = min(i < m ? a[i] : INT_MAX, j < n ? b[j] : INT_MAX);
        return (lower + upper) / 2.0;
    }
};
