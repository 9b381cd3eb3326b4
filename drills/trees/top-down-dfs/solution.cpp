class Solution {
public:
    vector<int> leafPathSums(TreeNode* root) {
        vector<int> sums;
        walk(root, 0, sums);
        return sums;
    }

private:
    void walk(TreeNode* node, int above, vector<int>& sums) {
        if (!node) return;
        int sum = above + node->val;
        if (!node->left && !node->right) sums.push_back(sum);
        walk(node->left, sum, sums);
        walk(node->right, sum, sums);
    }
};
