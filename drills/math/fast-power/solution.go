func powerMod(base int, exponent int, modulus int) int {
	result := 1 % modulus
	base %= modulus
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = result * base % modulus
		}
		base = base * base % modulus
	}
	return result
}
