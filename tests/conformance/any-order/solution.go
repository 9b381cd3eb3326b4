func groupByLength(words []string) (groups [][]string) {
	byLength := map[int][]string{}
	for _, word := range words {
		byLength[len(word)] = append(byLength[len(word)], word)
	}
	for _, group := range byLength {
		groups = append(groups, group)
	}
	return
}
