class Solution {
public:
    vector<int> partitionAround(vector<int>& nums, int pivot) {
        int low = 0, read = 0, high = (int)nums.size() - 1;
        while (read <= high) {
            if (nums[read] < pivot) swap(nums[low++], nums[read++]);
            else if (nums[read] > pivot) swap(nums[read], nums[high--]);
            else read++;
        }
        return {low, read - low};
    }
};
