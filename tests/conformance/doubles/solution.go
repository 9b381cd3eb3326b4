func scaleAll(values []float64, factor float64) []float64 {
	for i := range values {
		values[i] *= factor
	}
	return values
}
