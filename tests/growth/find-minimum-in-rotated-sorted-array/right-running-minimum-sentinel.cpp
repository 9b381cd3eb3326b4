class Solution {
public:
    int findMin(vector<int>& nums) {
        int best = 5001;
        int lo = 0;
        int hi = nums.size() - 1;
        while (lo <= hi) {
            if (nums[lo] <= nums[hi]) {
                return min(best, nums[lo]);
            }
            int mid = lo + (hi - lo) / 2;
            best = min(best, nums[mid]);
            if (nums[mid] >= nums[lo]) {
                lo = mid + 1;
            } else {
                hi = mid - 1;
            }
        }
        return best;
    }
};
