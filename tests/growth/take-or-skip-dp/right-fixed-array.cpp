class Solution {
public:
    int countSeatings(vector<bool>& usable) {
        int ways[42] = {1, 1};
        int n = usable.size();
        for (int i = 0; i < n; i++) {
            ways[i + 2] = ways[i + 1] + (usable[i] ? ways[i] : 0);
        }
        return ways[n + 1];
    }
};
