// O(2^n): takes or skips each value with no memo.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        return total % 2 == 0 && reaches(nums, 0, total / 2);
    }

private:
    bool reaches(const vector<int>& nums, size_t i, int left) {
        if (left == 0) {
            return true;
        }
        if (left < 0 || i == nums.size()) {
            return false;
        }
        return reaches(nums, i + 1, left - nums[i]) || reaches(nums, i + 1, left);
    }
};
