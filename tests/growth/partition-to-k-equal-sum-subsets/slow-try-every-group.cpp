// O(k^n): tries each item in each group.
class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % k != 0) {
            return false;
        }
        vector<int> room(k, total / k);
        return place(nums, 0, room);
    }

private:
    bool place(const vector<int>& nums, size_t i, vector<int>& room) {
        if (i == nums.size()) {
            return true;
        }
        for (int& left : room) {
            if (nums[i] <= left) {
                left -= nums[i];
                if (place(nums, i + 1, room)) {
                    return true;
                }
                left += nums[i];
            }
        }
        return false;
    }
};
