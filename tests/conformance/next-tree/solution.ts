function connect(root: Node | null, last: Node[] = [], depth = 0): Node | null {
    if (root) {
        root.next = last[depth] ?? null;
        last[depth] = root;
        connect(root.right, last, depth + 1);
        connect(root.left, last, depth + 1);
    }
    return root;
}
