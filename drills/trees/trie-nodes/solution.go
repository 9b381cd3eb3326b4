type trieNode struct {
	children [26]*trieNode
}

func countPrefixes(words []string) int {
	root, count := &trieNode{}, 0
	for _, word := range words {
		node := root
		for _, letter := range word {
			i := letter - 'a'
			if node.children[i] == nil {
				node.children[i] = &trieNode{}
				count++
			}
			node = node.children[i]
		}
	}
	return count
}
