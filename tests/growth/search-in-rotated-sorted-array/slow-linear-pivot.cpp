// O(n): walks to the pivot before the binary search.
class Solution {
public:
    int search(vector<int>& nums, int target) {
        int n = nums.size();
        int pivot = 1;
        while (pivot < n && nums[pivot - 1] < nums[pivot]) {
            pivot++;
        }
        int low = target >= nums[0] ? 0 : pivot;
        int high = target >= nums[0] ? pivot - 1 : n - 1;
        while (low <= high) {
            int mid = low + (high - low) / 2;
            if (nums[mid] == target) {
                return mid;
            }
            if (nums[mid] < target) {
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        return -1;
    }
};
