function valuesByDepth(root: TreeNode | null): number[] {
    const queue = root ? [root] : [];
    // The loop also visits what is pushed while it runs.
    for (const node of queue) {
        if (node.left) queue.push(node.left);
        if (node.right) queue.push(node.right);
    }
    return queue.map((node) => node.val);
}
