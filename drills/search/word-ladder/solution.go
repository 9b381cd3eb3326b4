func ladderLength(beginWord string, endWord string, wordList []string) int {
	pattern := func(word string, i int) string { return word[:i] + "*" + word[i+1:] }
	matching := map[string][]string{}
	for _, word := range wordList {
		for i := range word {
			key := pattern(word, i)
			matching[key] = append(matching[key], word)
		}
	}

	length := map[string]int{beginWord: 1}
	for queue := []string{beginWord}; len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		if word == endWord {
			return length[word]
		}
		for i := range word {
			key := pattern(word, i)
			for _, next := range matching[key] {
				if length[next] == 0 {
					length[next] = length[word] + 1
					queue = append(queue, next)
				}
			}
			delete(matching, key)
		}
	}
	return 0
}
