function numIslands(grid) {
  function sink(row, col) {
    grid[row][col] = "0";
    const stack = [[row, col]];
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (grid[nr]?.[nc] !== "1") continue;
        grid[nr][nc] = "0";
        stack.push([nr, nc]);
      }
    }
  }

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[0].length; col++) {
      if (grid[row][col] !== "1") continue;
      islands++;
      sink(row, col);
    }
  }
  return islands;
}
