class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int n = inorder.size();
        for (int i = 0; i < n; i++) places[inorder[i]] = i;
        nextRoot = preorder.begin();
        return build(0, n);
    }

private:
    unordered_map<int, int> places;
    vector<int>::iterator nextRoot;

    // The subtree that holds inorder[low, high).
    TreeNode* build(int low, int high) {
        if (low >= high) return nullptr;
        auto* node = new TreeNode(*nextRoot++);
        int middle = places[node->val];
        node->left = build(low, middle);
        node->right = build(middle + 1, high);
        return node;
    }
};
