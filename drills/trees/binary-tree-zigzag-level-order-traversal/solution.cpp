class Solution {
public:
    vector<vector<int>> zigzagLevelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        vector<TreeNode*> level;
        if (root) level.push_back(root);
        while (!level.empty()) {
            vector<int> row;
            vector<TreeNode*> below;
            for (TreeNode* node : level) {
                row.push_back(node->val);
                if (node->left) below.push_back(node->left);
                if (node->right) below.push_back(node->right);
            }
            if (rows.size() % 2 == 1) reverse(row.begin(), row.end());
            rows.push_back(row);
            level = below;
        }
        return rows;
    }
};
