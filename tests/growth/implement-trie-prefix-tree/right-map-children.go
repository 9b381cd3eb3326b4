package main

type Trie struct {
	children map[rune]*Trie
	end      bool
}

func Constructor() Trie {
	return Trie{children: map[rune]*Trie{}}
}

func (t *Trie) Insert(word string) {
	node := t
	for _, letter := range word {
		if node.children[letter] == nil {
			child := Constructor()
			node.children[letter] = &child
		}
		node = node.children[letter]
	}
	node.end = true
}

func (t *Trie) find(prefix string) *Trie {
	node := t
	for _, letter := range prefix {
		if node = node.children[letter]; node == nil {
			return nil
		}
	}
	return node
}

func (t *Trie) Search(word string) bool {
	node := t.find(word)
	return node != nil && node.end
}

func (t *Trie) StartsWith(prefix string) bool {
	return t.find(prefix) != nil
}
