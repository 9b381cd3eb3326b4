class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        auto [low, high] = minmax(p->val, q->val);
        TreeNode* node = root;
        while (node->val < low || node->val > high) {
            node = high < node->val ? node->left : node->right;
        }
        return node;
    }
};
