class Solution {
public:
    int widthOfBinaryTree(TreeNode* root) {
        long long best = 0;
        vector<pair<TreeNode*, long long>> level{{root, 0}};
        while (!level.empty()) {
            long long first = level.front().second, last = level.back().second;
            best = max(best, last - first + 1);
            vector<pair<TreeNode*, long long>> below;
            for (auto [node, place] : level) {
                if (node->left) below.push_back({node->left, 2 * (place - first)});
                if (node->right) below.push_back({node->right, 2 * (place - first) + 1});
            }
            level = below;
        }
        return best;
    }
};
