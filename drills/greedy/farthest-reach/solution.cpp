class Solution {
public:
    int farthestReach(vector<int>& jumps) {
        int n = jumps.size(), reach = 0;
        for (int i = 0; i < n && i <= reach; i++) {
            reach = max(reach, i + jumps[i]);
        }
        return min(reach, n - 1);
    }
};
