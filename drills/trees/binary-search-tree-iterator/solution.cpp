class BSTIterator {
    stack<TreeNode*> passed;

    void pushLeftEdge(TreeNode* node) {
        for (; node; node = node->left) passed.push(node);
    }

public:
    BSTIterator(TreeNode* root) { pushLeftEdge(root); }

    int next() {
        TreeNode* node = passed.top();
        passed.pop();
        pushLeftEdge(node->right);
        return node->val;
    }

    bool hasNext() { return !passed.empty(); }
};
