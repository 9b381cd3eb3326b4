class Solution {
public:
    int maxPathSum(TreeNode* root) {
        vector<TreeNode*> order = {root};
        for (size_t i = 0; i < order.size(); i++) {
            TreeNode* node = order[i];
            if (node->left) order.push_back(node->left);
            if (node->right) order.push_back(node->right);
        }
        reverse(order.begin(), order.end());
        unordered_map<TreeNode*, int> gain;
        int best = -1001;
        for (TreeNode* node : order) {
            int left = gain[node->left];
            int right = gain[node->right];
            best = max(best, node->val + left + right);
            gain[node] = max(0, node->val + max(left, right));
        }
        return best;
    }
};
