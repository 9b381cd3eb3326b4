function cloneGraph(node: _Node | null): _Node | null {
    const copies = new Map<_Node, _Node>();
    const copyOf = (original: _Node): _Node => {
        let copy = copies.get(original);
        if (!copy) {
            copy = new _Node(original.val);
            copies.set(original, copy);
            copy.neighbors = original.neighbors.map(copyOf);
        }
        return copy;
    };
    return node && copyOf(node);
}
