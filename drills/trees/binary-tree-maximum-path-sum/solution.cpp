class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = INT_MIN;
        gain(root, best);
        return best;
    }

private:
    // The best sum of a path that goes down from this node.
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = max(gain(node->left, best), 0);
        int right = max(gain(node->right, best), 0);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }
};
