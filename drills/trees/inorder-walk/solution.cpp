class Solution {
public:
    vector<int> inorderValues(TreeNode* root) {
        vector<int> values;
        stack<TreeNode*> passed;
        TreeNode* node = root;
        while (node || !passed.empty()) {
            for (; node; node = node->left) passed.push(node);
            node = passed.top();
            passed.pop();
            values.push_back(node->val);
            node = node->right;
        }
        return values;
    }
};
