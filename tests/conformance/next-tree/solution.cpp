class Solution {
    Node* last[100] = {};

public:
    Node* connect(Node* root, int depth = 0) {
        if (!root) return NULL;
        root->next = exchange(last[depth], root);
        connect(root->right, depth + 1);
        connect(root->left, depth + 1);
        return root;
    }
};
