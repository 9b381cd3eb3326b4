class Solution {
public:
    int countPairsBelow(vector<int>& nums, int bound) {
        int left = 0, right = int(nums.size()) - 1, count = 0;
        while (left < right) {
            if (nums[left] + nums[right] < bound) {
                count += right - left;
                left++;
            } else {
                right--;
            }
        }
        return count;
    }
};
