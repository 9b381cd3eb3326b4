class Solution {
public:
    vector<int> floorAndCeiling(TreeNode* root, int x) {
        int floor = -1, ceiling = -1;
        TreeNode* node = root;
        while (node) {
            if (node->val == x) return {x, x};
            if (node->val < x) {
                floor = node->val;
                node = node->right;
            } else {
                ceiling = node->val;
                node = node->left;
            }
        }
        return {floor, ceiling};
    }
};
