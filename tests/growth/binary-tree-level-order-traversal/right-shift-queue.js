var levelOrder = function(root) {
    const levels = [];
    const queue = root ? [root] : [];
    while (queue.length > 0) {
        const level = [];
        for (let size = queue.length; size > 0; size--) {
            const node = queue.shift();
            level.push(node.val);
            queue.push(...[node.left, node.right].filter(Boolean));
        }
        levels.push(level);
    }
    return levels;
};
