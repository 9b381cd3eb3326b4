func differenceOf(a int, b int) int64 {
	return int64(a - b)
}
