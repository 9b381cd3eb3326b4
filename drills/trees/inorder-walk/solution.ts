function inorderValues(root: TreeNode | null): number[] {
    const values: number[] = [];
    const stack: TreeNode[] = [];
    let node = root;
    while (node || stack.length > 0) {
        for (; node; node = node.left) stack.push(node);
        node = stack.pop()!;
        values.push(node.val);
        node = node.right;
    }
    return values;
}
