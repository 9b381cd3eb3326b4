static int place(char** board, int n, int row, bool* columns, bool* diagonals) {
    if (row == n) return 1;
    int count = 0;
    for (int col = 0; col < n; col++) {
        int diagonal = row - col + n - 1;
        if (board[row][col] == '#' || columns[col] || diagonals[diagonal]) continue;
        columns[col] = diagonals[diagonal] = true;
        count += place(board, n, row + 1, columns, diagonals);
        columns[col] = diagonals[diagonal] = false;
    }
    return count;
}

int countPlacements(char** board, int boardSize, int* boardColSize) {
    bool columns[8] = {false}, diagonals[15] = {false};
    return place(board, boardSize, 0, columns, diagonals);
}
