var smallestMerged = function (rows, m) {
    const heap = new PriorityQueue((a, b) => a.row[a.index] - b.row[b.index]);
    for (const row of rows) {
        if (row.length > 0) heap.enqueue({ row, index: 0 });
    }
    const merged = [];
    while (!heap.isEmpty() && merged.length < m) {
        const { row, index } = heap.dequeue();
        merged.push(row[index]);
        if (index + 1 < row.length) heap.enqueue({ row, index: index + 1 });
    }
    return merged;
};
