class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int best = 0;
        height(root, best);
        return best;
    }

private:
    int height(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = height(node->left, best), right = height(node->right, best);
        best = max(best, left + right);
        return 1 + max(left, right);
    }
};
