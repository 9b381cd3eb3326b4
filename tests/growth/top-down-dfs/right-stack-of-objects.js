var leafPathSums = function(root) {
    const sums = [];
    const stack = root ? [{ node: root, above: 0 }] : [];
    while (stack.length > 0) {
        const { node, above } = stack.pop();
        const children = [node.right, node.left].filter(Boolean);
        if (children.length === 0) {
            sums.push(above + node.val);
        }
        children.forEach((child) => stack.push({ node: child, above: above + node.val }));
    }
    return sums;
};
