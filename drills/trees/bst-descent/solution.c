int* floorAndCeiling(struct TreeNode* root, int x, int* returnSize) {
    int* answer = malloc(2 * sizeof *answer);
    answer[0] = answer[1] = -1;
    *returnSize = 2;
    struct TreeNode* node = root;
    while (node) {
        if (node->val == x) {
            answer[0] = answer[1] = x;
            break;
        }
        if (node->val < x) {
            answer[0] = node->val;
            node = node->right;
        } else {
            answer[1] = node->val;
            node = node->left;
        }
    }
    return answer;
}
