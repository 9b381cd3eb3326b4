func bestPay(payA []int, payB []int, fee int) int {
	inA, inB := 0, 0
	for day := range payA {
		nextA := max(inA, inB-fee) + payA[day]
		nextB := max(inB, inA-fee) + payB[day]
		inA, inB = nextA, nextB
	}
	return max(inA, inB)
}
