func walkRing(matrix [][]int, top int, bottom int, left int, right int) []int {
	ring := slices.Clone(matrix[top][left : right+1])
	for r := top + 1; r <= bottom; r++ {
		ring = append(ring, matrix[r][right])
	}
	if top < bottom && left < right {
		for c := right - 1; c >= left; c-- {
			ring = append(ring, matrix[bottom][c])
		}
		for r := bottom - 1; r > top; r-- {
			ring = append(ring, matrix[r][left])
		}
	}
	return ring
}
