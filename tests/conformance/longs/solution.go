func addToEach(values []int64, step int64) []int64 {
	for i := range values {
		values[i] += step
	}
	return values
}
