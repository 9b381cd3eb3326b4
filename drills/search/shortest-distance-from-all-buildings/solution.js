function shortestDistance(grid) {
  const cols = grid[0].length;
  const cells = grid.flat();
  const total = cells.map(() => 0), reached = cells.map(() => 0);
  const buildings = [...cells.keys()].filter((at) => cells[at] === 1);

  for (const building of buildings) {
    const seen = new Uint8Array(cells.length);
    const queue = [[Math.floor(building / cols), building % cols, 0]];
    // The loop also reaches what is pushed while it runs.
    for (const [r, c, steps] of queue) {
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        const next = nr * cols + nc;
        if (grid[nr]?.[nc] !== 0 || seen[next]) continue;
        seen[next] = 1;
        total[next] += steps + 1;
        reached[next]++;
        queue.push([nr, nc, steps + 1]);
      }
    }
  }

  const sites = total.filter((_, at) => reached[at] === buildings.length);
  return sites.length > 0 ? Math.min(...sites) : -1;
}
