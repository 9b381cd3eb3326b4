func diceNeighbours(board [][]int, square int) []int {
	n := len(board)
	jumpFrom := func(landed int) int {
		level, col := (landed-1)/n, (landed-1)%n
		if level%2 == 1 {
			col = n - 1 - col
		}
		return board[n-1-level][col]
	}
	var ends []int
	for landed := square + 1; landed <= square+6 && landed <= n*n; landed++ {
		end := jumpFrom(landed)
		if end == -1 {
			end = landed
		}
		ends = append(ends, end)
	}
	return ends
}
