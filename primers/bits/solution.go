func bitOperations(x int, i int) []int {
	mask := 1 << i // only bit i is set
	return []int{
		(x >> i) & 1, // test: move bit i to bit 0, and keep only that
		x | mask,     // set
		x &^ mask,    // clear: &^ is AND NOT
		x ^ mask,     // flip
	}
}
