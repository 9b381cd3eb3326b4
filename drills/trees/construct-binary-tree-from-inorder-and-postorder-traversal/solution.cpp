class Solution {
public:
    TreeNode* buildTree(vector<int>& inorder, vector<int>& postorder) {
        int n = inorder.size();
        for (int i = 0; i < n; i++) places[inorder[i]] = i;
        nextRoot = postorder.rbegin();
        return build(0, n);
    }

private:
    unordered_map<int, int> places;
    vector<int>::reverse_iterator nextRoot;

    // The subtree that holds inorder[low, high).
    TreeNode* build(int low, int high) {
        if (low >= high) return nullptr;
        auto* node = new TreeNode(*nextRoot++);
        int middle = places[node->val];
        node->right = build(middle + 1, high);
        node->left = build(low, middle);
        return node;
    }
};
