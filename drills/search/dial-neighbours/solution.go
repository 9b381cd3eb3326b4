func dialNeighbours(code string) []string {
	var neighbours []string
	for i := range code {
		for _, turn := range []byte{1, 9} {
			next := []byte(code)
			next[i] = '0' + (code[i]-'0'+turn)%10
			neighbours = append(neighbours, string(next))
		}
	}
	return neighbours
}
