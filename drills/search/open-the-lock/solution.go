func openLock(deadends []string, target string) int {
	type code [4]byte
	start, goal := code{'0', '0', '0', '0'}, code([]byte(target))
	seen := map[code]bool{}
	for _, dead := range deadends {
		seen[code([]byte(dead))] = true
	}
	if seen[start] {
		return -1
	}

	seen[start] = true
	for level, turns := []code{start}, 0; len(level) > 0; turns++ {
		var nextLevel []code
		for _, at := range level {
			if at == goal {
				return turns
			}
			for dial, digit := range at {
				for _, turn := range []byte{1, 9} {
					next := at
					next[dial] = '0' + (digit-'0'+turn)%10
					if !seen[next] {
						seen[next] = true
						nextLevel = append(nextLevel, next)
					}
				}
			}
		}
		level = nextLevel
	}
	return -1
}
