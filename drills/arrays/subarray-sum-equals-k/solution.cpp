class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> seen{{0, 1}};
        int total = 0, count = 0;
        for (int num : nums) {
            total += num;
            if (auto start = seen.find(total - k); start != seen.end()) count += start->second;
            seen[total]++;
        }
        return count;
    }
};
