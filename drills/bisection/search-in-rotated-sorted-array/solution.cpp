class Solution {
public:
    int search(vector<int>& nums, int target) {
        // Values below the first belong to the second stretch.
        auto rank = [&](int value) { return pair(value < nums[0], value); };
        int low = 0, high = nums.size() - 1;
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (rank(nums[mid]) < rank(target)) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        return nums[low] == target ? low : -1;
    }
};
