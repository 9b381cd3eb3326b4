func transposeLetters(grid [][]byte) [][]byte {
	columns := make([][]byte, len(grid[0]))
	for _, row := range grid {
		for i, letter := range row {
			columns[i] = append(columns[i], letter)
		}
	}
	return columns
}
