function sumSubtrees(root: TreeNode | null): TreeNode | null {
    const total = (node: TreeNode | null): number => {
        if (!node) return 0;
        node.val += total(node.left) + total(node.right);
        return node.val;
    };
    total(root);
    return root;
}
