func squareToCell(n int, square int) []int {
	level, col := (square-1)/n, (square-1)%n
	if level%2 == 1 {
		col = n - 1 - col
	}
	return []int{n - 1 - level, col}
}
