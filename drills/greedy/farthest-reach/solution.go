func farthestReach(jumps []int) int {
	reach := 0
	for i, jump := range jumps {
		if i > reach {
			break
		}
		reach = max(reach, i+jump)
	}
	return min(reach, len(jumps)-1)
}
