function leafPathSums(root) {
    const sums = [];
    const walk = (node, above) => {
        if (!node) return;
        const sum = above + node.val;
        if (!node.left && !node.right) sums.push(sum);
        walk(node.left, sum);
        walk(node.right, sum);
    };
    walk(root, 0);
    return sums;
}
