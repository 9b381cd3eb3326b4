func fewestMoves(start int, target int, modulus int, forbidden []int) int {
	type entry struct{ x, moves int }
	seen := map[int]bool{}
	for _, x := range forbidden {
		seen[x] = true
	}
	if seen[start] {
		return -1
	}
	seen[start] = true
	for queue := []entry{{start, 0}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.x == target {
			return at.moves
		}
		for _, next := range []int{2 * at.x % modulus, (3*at.x + 1) % modulus} {
			if !seen[next] {
				seen[next] = true
				queue = append(queue, entry{next, at.moves + 1})
			}
		}
	}
	return -1
}
