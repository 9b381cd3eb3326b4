var construct = function(grid) {
    const leaves = grid.flat().map((cell) => new _Node(cell, 1));
    return grid.length === 1 ? leaves[0] : new Node(undefined, 0, ...leaves);
};
