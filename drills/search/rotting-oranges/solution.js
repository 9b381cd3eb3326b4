function orangesRotting(grid) {
  let rotten = [], fresh = 0;
  for (const [r, row] of grid.entries()) {
    for (const [c, cell] of row.entries()) {
      if (cell === 1) fresh++;
      if (cell === 2) rotten.push([r, c]);
    }
  }

  let minutes = 0;
  for (; fresh > 0 && rotten.length > 0; minutes++) {
    const spoiled = [];
    for (const [r, c] of rotten) {
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (grid[nr]?.[nc] !== 1) continue;
        grid[nr][nc] = 2;
        spoiled.push([nr, nc]);
      }
    }
    fresh -= spoiled.length;
    rotten = spoiled;
  }
  return fresh === 0 ? minutes : -1;
}
