function parentOf(root: TreeNode | null, child: TreeNode | null): TreeNode | null {
    if (root === null || root.left === child || root.right === child) return root;
    return parentOf(root.left, child) ?? parentOf(root.right, child);
}
