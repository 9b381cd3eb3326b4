var cloneGraph = function (node, copies = new Map()) {
    if (node && !copies.has(node)) {
        copies.set(node, new _Node(node.val));
        copies.get(node).neighbors = node.neighbors.map((other) => cloneGraph(other, copies));
    }
    return copies.get(node);
};
