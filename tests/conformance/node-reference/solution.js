var parentOf = function (root, child) {
    if (root === null || root.left === child || root.right === child) return root;
    return parentOf(root.left, child) ?? parentOf(root.right, child);
};
