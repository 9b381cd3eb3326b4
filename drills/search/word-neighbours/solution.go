func wordNeighbours(word string, words []string) []string {
	known := make(map[string]bool, len(words))
	for _, other := range words {
		known[other] = true
	}
	var neighbours []string
	for i, original := range word {
		for letter := 'a'; letter <= 'z'; letter++ {
			candidate := word[:i] + string(letter) + word[i+1:]
			if letter != original && known[candidate] {
				neighbours = append(neighbours, candidate)
			}
		}
	}
	return neighbours
}
