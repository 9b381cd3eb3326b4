class Solution {
public:
    vector<int> leafPathSums(TreeNode* root) {
        vector<int> sums;
        function<void(TreeNode*, int)> visit = [&](TreeNode* node, int above) {
            if (!node) return;
            node->val += above;
            if (!node->left && !node->right) sums.push_back(node->val);
            visit(node->left, node->val);
            visit(node->right, node->val);
        };
        visit(root, 0);
        return sums;
    }
};
