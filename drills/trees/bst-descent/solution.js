function floorAndCeiling(root, x) {
    let floor = -1;
    let ceiling = -1;
    let node = root;
    while (node) {
        if (node.val === x) return [x, x];
        if (node.val < x) {
            floor = node.val;
            node = node.right;
        } else {
            ceiling = node.val;
            node = node.left;
        }
    }
    return [floor, ceiling];
}
