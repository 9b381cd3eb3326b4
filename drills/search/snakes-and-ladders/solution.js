function snakesAndLadders(board) {
  const rows = [...board].reverse().map((row, height) => (height % 2 ? [...row].reverse() : row));
  const jumps = [-1, ...rows.flat()]; // There is no square 0.
  const last = jumps.length - 1;

  const rolls = new Array(last + 1).fill(-1);
  rolls[1] = 0;
  const queue = [1];
  // The loop also reaches what is pushed while it runs.
  for (const square of queue) {
    for (let rolled = square + 1; rolled <= Math.min(square + 6, last); rolled++) {
      const next = jumps[rolled] === -1 ? rolled : jumps[rolled];
      if (rolls[next] === -1) {
        rolls[next] = rolls[square] + 1;
        queue.push(next);
      }
    }
  }
  return rolls[last];
}
