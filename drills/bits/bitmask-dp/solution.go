func countAssignments(allowed [][]int) int64 {
	full := (1 << len(allowed)) - 1
	ways := make([]int64, full+1)
	ways[0] = 1
	for mask := 0; mask < full; mask++ {
		worker := bits.OnesCount(uint(mask))
		for job, may := range allowed[worker] {
			if may == 1 && mask&(1<<job) == 0 {
				ways[mask|(1<<job)] += ways[mask]
			}
		}
	}
	return ways[full]
}
