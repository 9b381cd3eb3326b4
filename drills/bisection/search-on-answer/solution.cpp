class Solution {
public:
    int longestPiece(vector<int>& ropes, int k) {
        int low = 0, high = *max_element(ropes.begin(), ropes.end());
        while (low < high) {
            int mid = low + (high - low + 1) / 2;
            long long pieces = 0;
            for (int rope : ropes) pieces += rope / mid;
            if (pieces >= k) {
                low = mid;
            } else {
                high = mid - 1;
            }
        }
        return low;
    }
};
