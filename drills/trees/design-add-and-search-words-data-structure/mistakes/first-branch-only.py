# says = "At a dot, you let one child decide. If that branch fails, another may still match."
# block = "top-down-dfs"
# args = '["WordDictionary","addWord","addWord","search"], [[],["aa"],["bb"],[".b"]]'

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
                for child in node.children.values():
                    return matches(child, i + 1)
            return word[i] in node.children and matches(node.children[word[i]], i + 1)

        return matches(self.root, 0)
