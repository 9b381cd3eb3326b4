func reverseRows(rows [][]int) [][]int {
	for _, row := range rows {
		slices.Reverse(row)
	}
	return rows
}
