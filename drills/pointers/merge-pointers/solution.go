func sharedValues(first []int, second []int) []int {
	shared := []int{}
	i, j := 0, 0
	for i < len(first) && j < len(second) {
		if first[i] < second[j] {
			i++
		} else if first[i] > second[j] {
			j++
		} else {
			shared = append(shared, first[i])
			i++
			j++
		}
	}
	return shared
}
