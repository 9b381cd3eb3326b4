class BSTIterator {
    TreeNode* node;

public:
    BSTIterator(TreeNode* root) : node(root) {}

    int next() { return exchange(node, node->right)->val; }

    bool hasNext() { return node; }
};
