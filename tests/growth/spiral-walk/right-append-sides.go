package main

func walkRing(matrix [][]int, top int, bottom int, left int, right int) []int {
	ring := append([]int{}, matrix[top][left:right+1]...)
	for r := top + 1; r <= bottom; r++ {
		ring = append(ring, matrix[r][right])
	}
	if top == bottom || left == right {
		return ring
	}
	for c := right - 1; c >= left; c-- {
		ring = append(ring, matrix[bottom][c])
	}
	for r := bottom - 1; r > top; r-- {
		ring = append(ring, matrix[r][left])
	}
	return ring
}
