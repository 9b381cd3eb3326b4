// O(n·m): tries each length from the longest rope downwards.
class Solution {
public:
    int longestPiece(vector<int>& ropes, int k) {
        for (int length = *max_element(ropes.begin(), ropes.end()); length > 0; length--) {
            long long pieces = 0;
            for (int rope : ropes) {
                pieces += rope / length;
            }
            if (pieces >= k) {
                return length;
            }
        }
        return 0;
    }
};
