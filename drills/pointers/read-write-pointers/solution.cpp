class Solution {
public:
    int packWithout(vector<int>& nums, int unwanted) {
        int write = 0;
        for (int value : nums) {
            if (value != unwanted) nums[write++] = value;
        }
        return write;
    }
};
