func evaluate(s string) int {
	var terms []int
	number, operator := 0, '+'
	for _, c := range s + "+" {
		if c >= '0' && c <= '9' {
			number = number*10 + int(c-'0')
		} else {
			if operator == '+' {
				terms = append(terms, number)
			} else {
				terms[len(terms)-1] *= number
			}
			number, operator = 0, c
		}
	}
	total := 0
	for _, term := range terms {
		total += term
	}
	return total
}
