function mirrorBST(root: TreeNode | null): void {
    if (root) [root.left, root.right] = [root.right, root.left];
}
