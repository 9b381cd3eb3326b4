var mirrorBST = function(root) {
    if (root) [root.left, root.right] = [root.right, root.left];
};
