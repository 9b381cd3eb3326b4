class Solution {
public:
    void sortColors(vector<int>& nums) {
        int low = 0, read = 0, high = (int)nums.size() - 1;
        while (read <= high) {
            if (nums[read] == 0) swap(nums[low++], nums[read++]);
            else if (nums[read] == 2) swap(nums[read], nums[high--]);
            else read++;
        }
    }
};
