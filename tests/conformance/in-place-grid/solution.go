func addInto(amount int, grid [][]int) {
	for _, row := range grid {
		for i := range row {
			row[i] += amount
		}
	}
}
