function sumSubtrees(root) {
    const total = (node) => {
        if (!node) return 0;
        node.val += total(node.left) + total(node.right);
        return node.val;
    };
    total(root);
    return root;
}
