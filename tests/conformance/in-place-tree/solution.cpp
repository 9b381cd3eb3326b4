class Solution {
public:
    void mirrorBST(TreeNode* root) {
        if (root) swap(root->left, root->right);
    }
};
