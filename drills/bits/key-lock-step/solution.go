func enterCell(mask int, cell byte) int {
	switch {
	case cell == '#':
		return -1
	case 'A' <= cell && cell <= 'F' && mask&(1<<(cell-'A')) == 0:
		return -1
	case 'a' <= cell && cell <= 'f':
		return mask | (1 << (cell - 'a'))
	}
	return mask
}
