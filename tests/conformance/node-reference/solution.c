struct TreeNode* parentOf(struct TreeNode* root, struct TreeNode* child) {
    if (!root || root->left == child || root->right == child) return root;
    struct TreeNode* parent = parentOf(root->left, child);
    return parent ? parent : parentOf(root->right, child);
}
