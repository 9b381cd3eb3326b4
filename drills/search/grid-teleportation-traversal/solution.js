function minMoves(matrix) {
  const rows = matrix.length, cols = matrix[0].length;
  const portals = new Map();
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      const cell = matrix[r][c];
      if (cell === "." || cell === "#") continue;
      if (!portals.has(cell)) portals.set(cell, []);
      portals.get(cell).push([r, c]);
    }
  }

  // Two lists stand in for the deque: a teleport joins this level, and a step the next.
  const done = matrix.map(() => new Array(cols).fill(false));
  for (let level = [[0, 0]], moves = 0; level.length > 0; moves++) {
    const nextLevel = [];
    while (level.length > 0) {
      const [r, c] = level.pop();
      if (done[r][c]) continue;
      done[r][c] = true;
      if (r === rows - 1 && c === cols - 1) return moves;
      for (const exit of portals.get(matrix[r][c]) ?? []) level.push(exit);
      portals.delete(matrix[r][c]);
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        if (matrix[nr][nc] !== "#" && !done[nr][nc]) nextLevel.push([nr, nc]);
      }
    }
    level = nextLevel;
  }
  return -1;
}
