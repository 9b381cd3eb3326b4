void mirrorBST(struct TreeNode* root) {
    if (root) *root = (struct TreeNode){root->val, root->right, root->left};
}
