enum { MAX_NODES = 10000 };

int* inorderValues(struct TreeNode* root, int* returnSize) {
    int* values = malloc(MAX_NODES * sizeof *values);
    struct TreeNode* stack[MAX_NODES];
    int count = 0, top = 0;
    for (struct TreeNode* node = root; node || top > 0; node = node->right) {
        for (; node; node = node->left) stack[top++] = node;
        node = stack[--top];
        values[count++] = node->val;
    }
    *returnSize = count;
    return values;
}
