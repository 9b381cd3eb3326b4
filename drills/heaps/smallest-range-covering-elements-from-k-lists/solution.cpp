class Solution {
public:
    vector<int> smallestRange(vector<vector<int>>& nums) {
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> heap;
        int high = INT_MIN;
        for (int row = 0; row < (int)nums.size(); row++) {
            heap.push({nums[row][0], row, 0});
            high = max(high, nums[row][0]);
        }
        vector<int> best{heap.top()[0], high};
        while (true) {
            auto [low, row, index] = heap.top();
            heap.pop();
            if (high - low < best[1] - best[0]) best = {low, high};
            if (index + 1 == (int)nums[row].size()) return best;
            int value = nums[row][index + 1];
            heap.push({value, row, index + 1});
            high = max(high, value);
        }
    }
};
