class Solution {
public:
    int goodNodes(TreeNode* root) { return count(root, root->val); }

private:
    int count(TreeNode* node, int greatest) {
        if (!node) return 0;
        int good = node->val >= greatest ? 1 : 0;
        greatest = max(greatest, node->val);
        return good + count(node->left, greatest) + count(node->right, greatest);
    }
};
