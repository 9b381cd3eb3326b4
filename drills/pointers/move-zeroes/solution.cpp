class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int write = 0;
        for (int& value : nums) {
            if (value != 0) swap(nums[write++], value);
        }
    }
};
