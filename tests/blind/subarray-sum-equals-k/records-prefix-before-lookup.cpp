class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> seen;
        seen[0] = 1;
        int sum = 0, count = 0;
        for (int num : nums) {
            sum += num;
            seen[sum]++;
            if (seen.count(sum - k)) count += seen[sum - k];
        }
        return count;
    }
};
