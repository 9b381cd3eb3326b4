func lowestTerms(a int, b int) []int {
	x, y := max(a, -a), max(b, -b)
	for y != 0 {
		x, y = y, x%y
	}
	if a < 0 || (a == 0 && b < 0) {
		x = -x
	}
	return []int{a / x, b / x}
}
