type state struct{ r, c, keys int }

func (s state) pickUp(key byte) {
	s.keys |= 1 << (key - 'a')
}

func shortestPathAllKeys(grid []string) int {
	var level []state
	count := 0
	for r, row := range grid {
		if c := strings.IndexByte(row, '@'); c >= 0 {
			level = append(level, state{r, c, 0})
		}
		for _, ch := range row {
			if ch >= 'a' {
				count++
			}
		}
	}
	seen := map[state]bool{level[0]: true}
	for steps := 0; len(level) > 0; steps++ {
		var next []state
		for _, s := range level {
			if s.keys == 1<<count-1 {
				return steps
			}
			for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				t := state{s.r + d[0], s.c + d[1], s.keys}
				if t.r < 0 || t.c < 0 || t.r >= len(grid) || t.c >= len(grid[0]) {
					continue
				}
				ch := grid[t.r][t.c]
				if ch == '#' || (ch >= 'A' && ch <= 'F' && t.keys>>(ch-'A')&1 == 0) {
					continue
				}
				if ch >= 'a' {
					t.pickUp(ch)
				}
				if !seen[t] {
					seen[t] = true
					next = append(next, t)
				}
			}
		}
		level = next
	}
	return -1
}
