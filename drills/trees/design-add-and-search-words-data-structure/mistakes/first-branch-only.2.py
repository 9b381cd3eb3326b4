from collections import defaultdict


class TrieNode:
    def __init__(self):
        self.children = defaultdict(TrieNode)
        self.is_word = False


class WordDictionary:
    def __init__(self):
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node, i):
            if i == len(word):
                return node.is_word
            if word[i] == ".":
                for letter in sorted(node.children):
                    return matches(node.children[letter], i + 1)
            return word[i] in node.children and matches(node.children[word[i]], i + 1)

        return matches(self.root, 0)
