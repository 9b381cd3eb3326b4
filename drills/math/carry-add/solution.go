func addInBase(a []int, b []int, base int) []int {
	var digits []int
	carry := 0
	for i := 0; i < len(a) || i < len(b) || carry > 0; i++ {
		total := carry
		if i < len(a) {
			total += a[i]
		}
		if i < len(b) {
			total += b[i]
		}
		digits = append(digits, total%base)
		carry = total / base
	}
	return digits
}
