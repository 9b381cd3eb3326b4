class Solution {
public:
    bool canFillExactly(vector<int>& sizes, int target) {
        vector<bool> reachable(target + 1);
        reachable[0] = true;
        for (int size : sizes) {
            for (int total = size; total <= target; total++) {
                if (reachable[total - size]) reachable[total] = true;
            }
        }
        return reachable[target];
    }
};
