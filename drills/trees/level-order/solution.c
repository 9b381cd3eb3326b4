enum { MAX_NODES = 10000 };

int* valuesByDepth(struct TreeNode* root, int* returnSize) {
    int* values = malloc(MAX_NODES * sizeof *values);
    struct TreeNode* queue[MAX_NODES];
    int back = 0;
    if (root) queue[back++] = root;
    for (int front = 0; front < back; front++) {
        struct TreeNode* node = queue[front];
        values[front] = node->val;
        if (node->left) queue[back++] = node->left;
        if (node->right) queue[back++] = node->right;
    }
    *returnSize = back;
    return values;
}
