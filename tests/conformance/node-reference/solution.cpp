class Solution {
public:
    TreeNode* parentOf(TreeNode* root, TreeNode* child) {
        if (!root || root->left == child || root->right == child) return root;
        TreeNode* parent = parentOf(root->left, child);
        return parent ? parent : parentOf(root->right, child);
    }
};
