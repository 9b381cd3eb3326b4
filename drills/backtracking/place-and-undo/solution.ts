function countPlacements(board: string[][]): number {
    const n = board.length;
    const columns: boolean[] = new Array(n).fill(false);
    const diagonals: boolean[] = new Array(2 * n - 1).fill(false);
    const place = (row: number): number => {
        if (row === n) return 1;
        let count = 0;
        for (let col = 0; col < n; col++) {
            const diagonal = row - col + n - 1;
            if (board[row][col] === "#" || columns[col] || diagonals[diagonal]) continue;
            columns[col] = diagonals[diagonal] = true;
            count += place(row + 1);
            columns[col] = diagonals[diagonal] = false;
        }
        return count;
    };
    return place(0);
}
