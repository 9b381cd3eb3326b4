func groupByEnds(words []string) [][]string {
	places := map[[2]byte]int{}
	var groups [][]string
	for _, word := range words {
		key := [2]byte{word[0], word[len(word)-1]}
		place, known := places[key]
		if !known {
			place = len(groups)
			places[key] = place
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], word)
	}
	return groups
}
