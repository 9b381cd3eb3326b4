// O(n²): works out the best downward paths again at each node.
class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val + gain(root->left) + gain(root->right);
        if (root->left) {
            best = max(best, maxPathSum(root->left));
        }
        if (root->right) {
            best = max(best, maxPathSum(root->right));
        }
        return best;
    }

private:
    int gain(TreeNode* node) {
        if (!node) {
            return 0;
        }
        return max(0, node->val + max(gain(node->left), gain(node->right)));
    }
};
