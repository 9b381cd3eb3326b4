package main

func powersOfTwo(n int) []int {
	var powers []int
	for ; n > 0; n &= n - 1 {
		powers = append(powers, n&-n)
	}
	return powers
}
