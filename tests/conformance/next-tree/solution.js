var connect = function(root) {
    for (let level = root ? [root] : []; level.length > 0; ) {
        level.reduce((before, node) => (before.next = node), new _Node());
        level = level.flatMap((node) => [node.left, node.right]).filter(Boolean);
    }
    return root;
};
