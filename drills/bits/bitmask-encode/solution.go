func encodeKeys(held string, k int) []int {
	mask := 0
	for _, key := range held {
		mask |= 1 << (key - 'a')
	}
	if allKeys := (1 << k) - 1; mask == allKeys {
		return []int{mask, 1}
	}
	return []int{mask, 0}
}
