class Solution {
public:
    int longestZigZag(TreeNode* root) { return longest(root, 0, 0); }

private:
    // `left` and `right` are the zigzags that reach `node` by a step to that side.
    int longest(TreeNode* node, int left, int right) {
        if (!node) return 0;
        int below = max(longest(node->left, right + 1, 0), longest(node->right, 0, left + 1));
        return max({left, right, below});
    }
};
