var rotate = function (matrix) {
  const old = matrix.map((row) => [...row]);
  const last = matrix.length - 1;
  old.forEach((row, r) => row.forEach((cell, c) => (matrix[c][last - r] = cell)));
};
