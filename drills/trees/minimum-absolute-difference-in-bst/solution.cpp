class Solution {
public:
    int getMinimumDifference(TreeNode* root) {
        best = INT_MAX;
        previous = nullptr;
        visit(root);
        return best;
    }

private:
    int best;
    TreeNode* previous;

    void visit(TreeNode* node) {
        if (!node) return;
        visit(node->left);
        if (previous) best = min(best, node->val - previous->val);
        previous = node;
        visit(node->right);
    }
};
