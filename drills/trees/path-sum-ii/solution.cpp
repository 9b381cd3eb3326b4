class Solution {
public:
    vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
        vector<vector<int>> paths;
        vector<int> path;
        walk(root, targetSum, path, paths);
        return paths;
    }

private:
    void walk(TreeNode* node, int remaining, vector<int>& path, vector<vector<int>>& paths) {
        if (!node) return;
        path.push_back(node->val);
        remaining -= node->val;
        if (remaining == 0 && !node->left && !node->right) paths.push_back(path);
        walk(node->left, remaining, path, paths);
        walk(node->right, remaining, path, paths);
        path.pop_back();
    }
};
