static int total(struct TreeNode* node) {
    if (!node) return 0;
    node->val += total(node->left) + total(node->right);
    return node->val;
}

struct TreeNode* sumSubtrees(struct TreeNode* root) {
    total(root);
    return root;
}
