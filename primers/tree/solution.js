function sumLeaves(root) {
    // An empty tree, or a missing child.
    if (!root) return 0;
    // A leaf has no children.
    if (!root.left && !root.right) return root.val;
    // Each child is the root of a subtree.
    return sumLeaves(root.left) + sumLeaves(root.right);
}
