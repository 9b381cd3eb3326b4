class Solution {
public:
    int threeSumClosest(vector<int>& nums, int target) {
        sort(nums.begin(), nums.end());
        int n = nums.size(), best = nums[0] + nums[1] + nums[2];
        for (int first = 0; first < n - 2; first++) {
            int left = first + 1, right = n - 1;
            while (left < right) {
                int total = nums[first] + nums[left] + nums[right];
                if (abs(total - target) < abs(best - target)) best = total;
                if (total < target) left++;
                else right--;
            }
        }
        return best;
    }
};
