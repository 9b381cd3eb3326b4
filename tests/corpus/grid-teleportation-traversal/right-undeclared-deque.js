var minMoves = function (matrix) {
    const m = matrix.length, n = matrix[0].length;
    const portals = {};
    matrix.forEach((row, r) => [...row].forEach((ch, c) => {
        if (ch !== "." && ch !== "#") (portals[ch] ??= []).push([r, c]);
    }));
    const dist = Array.from({ length: m }, () => Array(n).fill(Infinity));
    const deque = new Deque();
    dist[0][0] = 0;
    deque.pushBack([0, 0]);
    while (!deque.isEmpty()) {
        const [r, c] = deque.popFront();
        const d = dist[r][c];
        if (r === m - 1 && c === n - 1) return d;
        for (const [x, y] of portals[matrix[r][c]] ?? []) {
            if (d < dist[x][y]) {
                dist[x][y] = d;
                deque.pushFront([x, y]);
            }
        }
        delete portals[matrix[r][c]];
        for (const [x, y] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if ((matrix[x]?.[y] ?? "#") !== "#" && d + 1 < dist[x][y]) {
                dist[x][y] = d + 1;
                deque.pushBack([x, y]);
            }
        }
    }
    return -1;
};
