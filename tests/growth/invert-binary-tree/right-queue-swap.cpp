class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        queue<TreeNode*> nodes;
        nodes.push(root);
        while (!nodes.empty()) {
            TreeNode* node = nodes.front();
            nodes.pop();
            if (!node) continue;
            swap(node->left, node->right);
            nodes.push(node->left);
            nodes.push(node->right);
        }
        return root;
    }
};
