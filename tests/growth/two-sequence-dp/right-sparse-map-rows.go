package main

func longestCommonRun(a string, b string) int {
	places := map[rune][]int{}
	for j, letter := range b {
		places[letter] = append(places[letter], j)
	}
	best := 0
	previous := map[int]int{}
	for _, letter := range a {
		current := map[int]int{}
		for _, j := range places[letter] {
			current[j] = previous[j-1] + 1
			if current[j] > best {
				best = current[j]
			}
		}
		previous = current
	}
	return best
}
