# says = """A pattern matches the mere start of a word. When the pattern runs out, what must be \
#   true of the node?"""
# block = "trie-nodes"
# args = '["WordDictionary","addWord","search"], [[],["ab"],["."]]'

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
                return True
            if word[i] == ".":
                return any(matches(child, i + 1) for child in node.children.values())
            return word[i] in node.children and matches(node.children[word[i]], i + 1)

        return matches(self.root, 0)
