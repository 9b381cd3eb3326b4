function shortestPathAllKeys(grid) {
  const rows = grid.length, cols = grid[0].length;
  const cells = grid.join("");
  const allKeys = (1 << (cells.match(/[a-f]/g) ?? []).length) - 1;
  const start = cells.indexOf("@");

  const seen = Array.from(cells, () => new Set());
  seen[start].add(0);
  const queue = [[Math.floor(start / cols), start % cols, 0, 0]];
  // The loop also reaches what is pushed while it runs.
  for (const [r, c, held, moves] of queue) {
    if (held === allKeys) return moves;
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      const cell = grid[nr][nc];
      const lock = "ABCDEF".indexOf(cell), key = "abcdef".indexOf(cell);
      if (cell === "#" || (lock >= 0 && !(held & (1 << lock)))) continue;
      const keys = key >= 0 ? held | (1 << key) : held;
      if (!seen[nr * cols + nc].has(keys)) {
        seen[nr * cols + nc].add(keys);
        queue.push([nr, nc, keys, moves + 1]);
      }
    }
  }
  return -1;
}
