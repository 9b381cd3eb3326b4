# says = """A last dot matches where the word has no letter left. Is your mark for the end of a \
#   word being taken for a child?"""
# block = "trie-nodes"
# args = '["WordDictionary","addWord","search"], [[],["a"],["a."]]'

END = "$"  # A key that marks the end of a word, since it is no letter.


class WordDictionary:
    def __init__(self):
        self.root = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = {}

    def search(self, word: str) -> bool:
        def matches(node, i):
            if i == len(word):
                return END in node or not node
            if word[i] == ".":
                return any(matches(child, i + 1) for child in node.values())
            return word[i] in node and matches(node[word[i]], i + 1)

        return matches(self.root, 0)
