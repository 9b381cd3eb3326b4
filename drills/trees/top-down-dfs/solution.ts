function leafPathSums(root: TreeNode | null): number[] {
    const sums: number[] = [];
    const walk = (node: TreeNode | null, above: number): void => {
        if (!node) return;
        const sum = above + node.val;
        if (!node.left && !node.right) sums.push(sum);
        walk(node.left, sum);
        walk(node.right, sum);
    };
    walk(root, 0);
    return sums;
}
