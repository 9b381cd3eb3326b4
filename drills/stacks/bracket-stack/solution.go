func matchBrackets(s string) []int {
	partner := make([]int, len(s))
	var open []int
	for i, bracket := range s {
		if bracket == '(' {
			open = append(open, i)
		} else {
			j := open[len(open)-1]
			open = open[:len(open)-1]
			partner[i], partner[j] = j, i
		}
	}
	return partner
}
