enum { MAX_NODES = 10000 };

static void walk(struct TreeNode* node, int above, int* sums, int* count) {
    if (!node) return;
    int sum = above + node->val;
    if (!node->left && !node->right) sums[(*count)++] = sum;
    walk(node->left, sum, sums, count);
    walk(node->right, sum, sums, count);
}

int* leafPathSums(struct TreeNode* root, int* returnSize) {
    int* sums = malloc(MAX_NODES * sizeof *sums);
    *returnSize = 0;
    walk(root, 0, sums, returnSize);
    return sums;
}
