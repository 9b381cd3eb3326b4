function reverseRows(rows: number[][]): number[][] {
    return rows.map((row) => [...row].reverse());
}
