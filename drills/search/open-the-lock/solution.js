function openLock(deadends, target) {
  const goal = Number(target);
  const seen = new Set(deadends.map(Number));
  if (seen.has(0)) return -1;

  seen.add(0);
  const queue = [[0, 0]];
  // The loop also reaches what is pushed while it runs.
  for (const [code, turns] of queue) {
    if (code === goal) return turns;
    for (const place of [1, 10, 100, 1000]) {
      const digit = Math.floor(code / place) % 10;
      for (const turned of [(digit + 1) % 10, (digit + 9) % 10]) {
        const next = code + (turned - digit) * place;
        if (!seen.has(next)) {
          seen.add(next);
          queue.push([next, turns + 1]);
        }
      }
    }
  }
  return -1;
}
