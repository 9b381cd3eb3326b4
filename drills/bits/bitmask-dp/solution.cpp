class Solution {
public:
    long long countAssignments(vector<vector<int>>& allowed) {
        int n = allowed.size(), full = (1 << n) - 1;
        vector<long long> ways(full + 1);
        ways[0] = 1;
        for (int mask = 0; mask < full; mask++) {
            int worker = __builtin_popcount(mask);
            for (int job = 0; job < n; job++) {
                if (allowed[worker][job] && !(mask & (1 << job))) {
                    ways[mask | (1 << job)] += ways[mask];
                }
            }
        }
        return ways[full];
    }
};
