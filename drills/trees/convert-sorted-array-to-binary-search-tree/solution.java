class Solution {
    public TreeNode sortedArrayToBST(int[] nums) {
        return build(nums, 0, nums.length);
    }

    // The tree of the indices from `low` up to but not including `high`.
    private TreeNode build(int[] nums, int low, int high) {
        if (low >= high) return null;
        int middle = (low + high) / 2;
        return new TreeNode(nums[middle], build(nums, low, middle), build(nums, middle + 1, high));
    }
}
