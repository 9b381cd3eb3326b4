class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        map<int, int> seen;
        seen[0] = 1;
        int sum = 0;
        int count = 0;
        for (int num : nums) {
            sum += num;
            count += seen[sum - k];
            seen[sum]++;
        }
        return count;
    }
};
