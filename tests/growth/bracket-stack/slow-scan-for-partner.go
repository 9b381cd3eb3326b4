// O(n²): scans ahead from each opening bracket.
package main

func matchBrackets(s string) []int {
	partner := make([]int, len(s))
	for i := range s {
		if s[i] != '(' {
			continue
		}
		j := i
		for depth := 1; depth > 0; {
			j++
			if s[j] == '(' {
				depth++
			} else {
				depth--
			}
		}
		partner[i], partner[j] = j, i
	}
	return partner
}
