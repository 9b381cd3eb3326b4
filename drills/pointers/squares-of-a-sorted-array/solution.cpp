class Solution {
public:
    vector<int> sortedSquares(vector<int>& nums) {
        vector<int> squares(nums.size());
        int left = 0, right = (int)nums.size() - 1;
        for (int write = right; write >= 0; write--) {
            int value = abs(nums[left]) > abs(nums[right]) ? nums[left++] : nums[right--];
            squares[write] = value * value;
        }
        return squares;
    }
};
