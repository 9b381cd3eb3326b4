class Solution {
public:
    TreeNode* sortedArrayToBST(vector<int>& nums) { return build(nums, 0, nums.size()); }

private:
    // The tree of the indices from `low` up to but not including `high`.
    TreeNode* build(const vector<int>& nums, int low, int high) {
        if (low >= high) return nullptr;
        int middle = (low + high) / 2;
        return new TreeNode(nums[middle], build(nums, low, middle), build(nums, middle + 1, high));
    }
};
