func keepOddDigits(x int) int {
	result, place := 0, 1
	for rest := max(x, -x); rest > 0; rest /= 10 {
		if digit := rest % 10; digit%2 == 1 {
			result += digit * place
			place *= 10
		}
	}
	if x < 0 {
		return -result
	}
	return result
}
