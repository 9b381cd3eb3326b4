class Solution {
public:
    TreeNode* mirrorTree(TreeNode* root) {
        if (!root) return nullptr;
        return new TreeNode(root->val, mirrorTree(root->right), mirrorTree(root->left));
    }
};
