func gridNeighbours(rows int, cols int, row int, col int) [][]int {
	var neighbours [][]int
	for _, side := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		r, c := row+side[0], col+side[1]
		if 0 <= r && r < rows && 0 <= c && c < cols {
			neighbours = append(neighbours, []int{r, c})
		}
	}
	return neighbours
}
