class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        int start = firstAtLeast(nums, target), end = firstAtLeast(nums, target + 1);
        if (start == end) return {-1, -1};
        return {start, end - 1};
    }

private:
    int firstAtLeast(const vector<int>& nums, int value) {
        int low = 0, high = nums.size();
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (nums[mid] < value) low = mid + 1;
            else high = mid;
        }
        return low;
    }
};
