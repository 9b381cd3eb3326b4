var addInto = function (amount, grid) {
    grid.forEach((row, index) => (grid[index] = row.map((value) => value + amount)));
};
