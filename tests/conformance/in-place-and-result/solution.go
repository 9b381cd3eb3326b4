func swapAll(left []int, right []int) int {
	old := slices.Clone(left)
	copy(left, right)
	return copy(right, old)
}
