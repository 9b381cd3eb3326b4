class Solution {
public:
    int longestRunWithin(vector<int>& nums, int limit) {
        int left = 0, sum = 0, best = 0;
        for (int right = 0; right < ssize(nums); right++) {
            sum += nums[right];
            while (sum > limit) sum -= nums[left++];
            best = max(best, right - left + 1);
        }
        return best;
    }
};
