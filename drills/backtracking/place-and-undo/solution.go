func countPlacements(board [][]byte) int {
	n := len(board)
	columns, diagonals := make([]bool, n), make([]bool, 2*n-1)
	var place func(row int) int
	place = func(row int) int {
		if row == n {
			return 1
		}
		count := 0
		for col, cell := range board[row] {
			diagonal := row - col + n - 1
			if cell == '#' || columns[col] || diagonals[diagonal] {
				continue
			}
			columns[col], diagonals[diagonal] = true, true
			count += place(row + 1)
			columns[col], diagonals[diagonal] = false, false
		}
		return count
	}
	return place(0)
}
