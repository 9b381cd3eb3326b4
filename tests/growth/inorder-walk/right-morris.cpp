class Solution {
public:
    vector<int> inorderValues(TreeNode* root) {
        vector<int> values;
        while (root) {
            if (root->left) {
                TreeNode* before = root->left;
                while (before->right && before->right != root) {
                    before = before->right;
                }
                if (!before->right) {
                    before->right = root;
                    root = root->left;
                    continue;
                }
                before->right = nullptr;
            }
            values.push_back(root->val);
            root = root->right;
        }
        return values;
    }
};
