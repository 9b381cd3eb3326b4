static void visit(struct Node* node, struct Node** last) {
    if (!node) return;
    node->next = *last;
    *last = node;
    visit(node->right, last + 1);
    visit(node->left, last + 1);
}

struct Node* connect(struct Node* root) {
    struct Node* last[100] = {0};
    visit(root, last);
    return root;
}
