class Solution {
public:
    vector<double> averageOfLevels(TreeNode* root) {
        vector<double> means;
        queue<TreeNode*> waiting;
        waiting.push(root);
        while (!waiting.empty()) {
            int count = waiting.size();
            long long total = 0;
            for (int i = 0; i < count; i++) {
                TreeNode* node = waiting.front();
                waiting.pop();
                total += node->val;
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            means.push_back(static_cast<double>(total) / count);
        }
        return means;
    }
};
