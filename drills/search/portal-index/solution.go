func indexPortals(grid []string) [][]int {
	portals := make([][]int, 26)
	for r, row := range grid {
		for c, cell := range row {
			if 'A' <= cell && cell <= 'Z' {
				portals[cell-'A'] = append(portals[cell-'A'], r*len(row)+c)
			}
		}
	}
	return portals
}
