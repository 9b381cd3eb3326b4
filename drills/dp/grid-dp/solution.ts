function nextRowTotals(above: number[], cost: number[]): number[] {
    const row = [...above];
    row[0] += cost[0];
    for (let c = 1; c < row.length; c++) {
        row[c] = cost[c] + Math.min(row[c], row[c - 1]);
    }
    return row;
}
