func minMoves(matrix []string) int {
	type cell struct{ r, c int }
	rows, cols := len(matrix), len(matrix[0])
	portals := map[byte][]cell{}
	for r, row := range matrix {
		for c, letter := range []byte(row) {
			if 'A' <= letter && letter <= 'Z' {
				portals[letter] = append(portals[letter], cell{r, c})
			}
		}
	}

	// Two slices stand in for the deque: a teleport joins this level, and a step the next.
	done := make([]bool, rows*cols)
	for level, moves := []cell{{0, 0}}, 0; len(level) > 0; moves++ {
		var nextLevel []cell
		for ; len(level) > 0; level = level[1:] {
			at := level[0]
			if done[at.r*cols+at.c] {
				continue
			}
			done[at.r*cols+at.c] = true
			if at == (cell{rows - 1, cols - 1}) {
				return moves
			}
			letter := matrix[at.r][at.c]
			level = append(level, portals[letter]...)
			delete(portals, letter)
			for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				r, c := at.r+step.r, at.c+step.c
				if 0 <= r && r < rows && 0 <= c && c < cols && matrix[r][c] != '#' {
					nextLevel = append(nextLevel, cell{r, c})
				}
			}
		}
		level = nextLevel
	}
	return -1
}
