var invertTree = function(root) {
    if (root) {
        [root.left, root.right] = [root.right, root.left].map((child) => invertTree(child));
    }
    return root;
};
