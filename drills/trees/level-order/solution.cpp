class Solution {
public:
    vector<int> valuesByDepth(TreeNode* root) {
        vector<int> values;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            TreeNode* node = waiting.front();
            waiting.pop();
            values.push_back(node->val);
            if (node->left) waiting.push(node->left);
            if (node->right) waiting.push(node->right);
        }
        return values;
    }
};
