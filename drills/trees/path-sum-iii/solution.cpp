class Solution {
public:
    int pathSum(TreeNode* root, int targetSum) {
        unordered_map<long long, int> above{{0, 1}};  // The sums from the root, on the current path.
        return count(root, 0, targetSum, above);
    }

private:
    int count(TreeNode* node, long long sum, int target, unordered_map<long long, int>& above) {
        if (!node) return 0;
        sum += node->val;
        int paths = above[sum - target];
        above[sum]++;
        paths += count(node->left, sum, target, above) + count(node->right, sum, target, above);
        above[sum]--;
        return paths;
    }
};
