class Solution {
public:
    bool canJump(vector<int>& nums) {
        return firstGood(nums, 0) == 0;
    }

private:
    // The least index at or after i from which the end can be reached.
    int firstGood(const vector<int>& nums, int i) {
        if (i == (int)nums.size() - 1) return i;
        int goal = firstGood(nums, i + 1);
        return i + nums[i] >= goal ? i : goal;
    }
};
